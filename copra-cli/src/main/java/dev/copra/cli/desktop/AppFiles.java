package dev.copra.cli.desktop;

import dev.copra.cli.Archive;
import dev.copra.cli.Computer;
import dev.copra.cli.Contents;
import dev.copra.cli.Library;
import dev.copra.cli.Metadata;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A class path laid out for one system: a jar for each library, and LWJGL's native libraries as plain files. Nothing is
 * merged, so that a player can replace a library, as the LGPL asks.
 *
 * @param jars the game's first
 */
record AppFiles(List<Path> jars) {
    static final String NATIVES = "natives";

    private static final Pattern NATIVES_JAR = Pattern.compile("lwjgl.*-natives-.*\\.jar");

    /** Writes the jars into one folder, and the native libraries into {@link #NATIVES} under another. */
    static AppFiles write(Metadata game, List<Path> classPath, Computer computer, Path jarFolder, Path appFolder)
            throws IOException {
        Path gameJar = jarFolder.resolve("game.jar");
        List<Path> jars = new ArrayList<>(List.of(gameJar));
        Path natives = Files.createDirectories(appFolder.resolve(NATIVES));
        for (Path entry : classPath.subList(1, classPath.size())) {
            if (NATIVES_JAR.matcher(String.valueOf(entry.getFileName())).matches()) {
                unpackNatives(entry, computer, natives);
            } else if (Files.exists(entry)) {
                jars.add(copyAsJar(entry, freeName(entry, jarFolder, jars)));
            }
        }
        // jpackage would order the libraries by name, but it matters which comes first where two have the same file.
        String order = jars.stream()
                .skip(1)
                .map(jar -> String.valueOf(jar.getFileName()))
                .collect(Collectors.joining(" "));
        try (Archive jar = Archive.jar(gameJar)) {
            jar.add(JarFile.MANIFEST_NAME, GameJar.manifest(game, Map.of("Class-Path", order)));
            jar.addAll(classPath.get(0), name -> name);
        }
        return new AppFiles(List.copyOf(jars));
    }

    Path gameJar() {
        return jars.get(0);
    }

    private static void unpackNatives(Path jar, Computer computer, Path folder) throws IOException {
        String system =
                computer.host().isWindows() ? "windows" : computer.host().isMac() ? "macos" : "linux";
        String prefix = system + (computer.isX64() ? "/x64/" : "/arm64/");
        Contents.read(
                jar,
                name -> name.startsWith(prefix),
                (name, content) -> Files.write(folder.resolve(Path.of(name).getFileName()), content));
    }

    /** Keeps a jar's own name where it can, since a module with no descriptor is named after its file. */
    private static Path freeName(Path entry, Path folder, List<Path> taken) {
        String name = Files.isDirectory(entry) ? Library.at(entry).name() : String.valueOf(entry.getFileName());
        String stem = name.replaceFirst("\\.jar$", "").replaceAll("[^\\w.+-]", "-");
        Path file = folder.resolve(stem + ".jar");
        for (int number = 2; taken.contains(file); number++) {
            file = folder.resolve(stem + "-" + number + ".jar");
        }
        return file;
    }

    private static Path copyAsJar(Path entry, Path file) throws IOException {
        if (!Files.isDirectory(entry) && !SpareFonts.areIn(entry)) {
            return Files.copy(entry, file);
        }
        try (Archive jar = Archive.jar(file)) {
            jar.addAll(entry, SpareFonts.filterFor(entry), name -> name);
        }
        return file;
    }
}
