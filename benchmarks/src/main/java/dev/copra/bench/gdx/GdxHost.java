package dev.copra.bench.gdx;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Files;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.SharedLibraryLoader;
import dev.copra.bench.api.Contender;
import dev.copra.bench.api.StubDriver;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Fills in libGDX's globals, as one of its back ends would. Each class loader has its own. */
final class GdxHost {
    private GdxHost() {}

    /** With no stub, libGDX draws on the current GL context, which has the core profile. */
    static void install(@Nullable StubDriver stub) {
        if (Gdx.app == null) {
            loadNatives("gdx");
        }
        Gdx.files = new Lwjgl3Files();
        Gdx.app = answering(Application.class, Map.of("getType", Application.ApplicationType.Desktop, "hashCode", 0));
        Gdx.graphics = answering(
                Graphics.class,
                Map.of(
                        "getWidth", Contender.WIDTH,
                        "getHeight", Contender.HEIGHT,
                        "getBackBufferWidth", Contender.WIDTH,
                        "getBackBufferHeight", Contender.HEIGHT,
                        "supportsExtension", false));
        if (stub == null) {
            Gdx.gl30 = desktopGl();
            Gdx.gl20 = Gdx.gl30;
            ShaderProgram.prependVertexCode = """
                    #version 330 core
                    #define attribute in
                    #define varying out
                    """;
            ShaderProgram.prependFragmentCode = """
                    #version 330 core
                    #define varying in
                    #define texture2D texture
                    #define gl_FragColor fragColor
                    out vec4 fragColor;
                    """;
        } else {
            Gdx.gl20 = new CopyingGl20(stub);
        }
        Gdx.gl = Gdx.gl20;
    }

    /** A JVM binds a library file to one class loader, so each loads a copy of its own. */
    static void loadNatives(String libraryName) {
        String name = new SharedLibraryLoader().mapLibraryName(libraryName);
        try (InputStream library = Gdx.class.getResourceAsStream("/" + name)) {
            Path copy = Files.createTempFile("copra-bench-", name);
            copy.toFile().deleteOnExit();
            Files.copy(Objects.requireNonNull(library, name), copy, StandardCopyOption.REPLACE_EXISTING);
            System.load(copy.toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The desktop back end's own binding, which it hands out only along with a window. */
    private static GL30 desktopGl() {
        try {
            Constructor<?> constructor =
                    Class.forName("com.badlogic.gdx.backends.lwjgl3.Lwjgl3GL30").getDeclaredConstructor();
            constructor.setAccessible(true);
            return (GL30) constructor.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("libGDX's desktop GL binding has changed.", e);
        }
    }

    /** These are asked a few times a frame at most, so a proxy's cost does not show. */
    private static <T> T answering(Class<T> type, Map<String, Object> answers) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) -> method.getName().equals("equals")
                        ? proxy == arguments[0]
                        : Objects.requireNonNull(answers.get(method.getName()), method.getName())));
    }
}
