package dev.copra.desktop.internal.services;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClasspathAssetsTest {
    private static final String HERO = "Art/my hero #1 100%.png";

    @TempDir
    Path temp;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFolderAndAJarBehaveAlike(boolean packed) throws IOException {
        Path entry = packed ? jar("assets/", "assets/Art/", "assets/" + HERO) : folder("my classes", "assets/" + HERO);
        try (URLClassLoader loader = loaderOf(entry)) {
            ClasspathAssets assets = new ClasspathAssets(loader);

            assertThat(assets.exists(HERO)).isTrue();
            assertThat(assets.read(HERO))
                    .asString(UTF_8)
                    .isEqualTo(entry.getFileName().toString());
            for (String absent : List.of("Art", "none.png", HERO + "/x", "art/My Hero #1 100%.PNG")) {
                assertThat(assets.exists(absent)).as(absent).isFalse();
                assertThat(assets.read(absent)).as(absent).isNull();
            }
            assertThat(assets.findIgnoringCase("art/My Hero #1 100%.PNG")).isEqualTo(HERO);
            assertThat(assets.findIgnoringCase("art")).isNull();
            assertThat(assets.paths()).containsExactly(HERO);
            assertThat(assets.places().get(0)).contains(entry.getFileName().toString());
        }
    }

    @Test
    void aJarNeedNotListItsFolders() throws IOException {
        try (URLClassLoader loader = loaderOf(jar("assets/a.txt"))) {
            assertThat(new ClasspathAssets(loader).read("a.txt")).isNotEmpty();
        }
    }

    @Test
    void aJarsNamesMayBeInAnyScript() throws IOException {
        try (URLClassLoader loader = loaderOf(jar("assets/地图/英雄 1.txt"))) {
            assertThat(new ClasspathAssets(loader).read("地图/英雄 1.txt")).isNotEmpty();
        }
    }

    @Test
    void extraFoldersComeFirst() throws IOException {
        Path extra = folder("extra", "a.txt");
        try (URLClassLoader loader = loaderOf(folder("classes", "assets/a.txt", "assets/b.txt", "c.txt"))) {
            ClasspathAssets assets = new ClasspathAssets(loader, List.of(extra));

            assertThat(assets.read("a.txt")).asString(UTF_8).isEqualTo("extra");
            assertThat(assets.read("b.txt")).asString(UTF_8).isEqualTo("classes");
            assertThat(assets.exists("c.txt")).isFalse();
            assertThat(assets.places())
                    .startsWith(extra.toString(), temp.resolve("classes/assets").toString());
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link needs a privilege")
    void aLinkedFolderIsFollowed() throws IOException {
        Path root = folder("root", "a.txt");
        Files.createSymbolicLink(root.resolve("art"), folder("shared-art", "b.png"));

        assertThat(new AssetFolder(root).find("art/b.png")).hasContent("shared-art");
    }

    private Path folder(String name, String... files) throws IOException {
        for (String path : files) {
            Path file = temp.resolve(name).resolve(path);
            Files.createDirectories(file.getParent());
            Files.writeString(file, name);
        }
        return temp.resolve(name);
    }

    private Path jar(String... entries) throws IOException {
        Path jar = temp.resolve("game.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (String entry : entries) {
                out.putNextEntry(new JarEntry(entry));
                out.write(entry.endsWith("/") ? new byte[0] : "game.jar".getBytes(UTF_8));
            }
        }
        return jar;
    }

    private static URLClassLoader loaderOf(Path entry) throws IOException {
        return new URLClassLoader(new URL[] {entry.toUri().toURL()}, null);
    }
}
