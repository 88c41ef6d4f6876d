package dev.copra.cli;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds what would keep a generated launcher from making the game, before a compiler says it less clearly. */
final class ApplicationClass {
    private static final String INTERFACE = "dev.copra.app.Application";

    private ApplicationClass() {}

    /** Loads the class, but runs none of its code. */
    static void check(Game game, String name, List<Path> classPath) throws IOException {
        URL[] urls = new URL[classPath.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = classPath.get(i).toUri().toURL();
        }
        try (URLClassLoader loader = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader())) {
            String fault = faultOf(name, loader);
            if (fault != null) {
                throw new CommandException("The pom of " + game.name() + " sets " + Game.APPLICATION + " to " + name
                        + ", but " + fault + ". Name a public class that implements Application and has a public"
                        + " constructor with no parameters.");
            }
        }
    }

    private static @Nullable String faultOf(String name, ClassLoader loader) {
        try {
            Class<?> type = Class.forName(name, false, loader);
            if (!Class.forName(INTERFACE, false, loader).isAssignableFrom(type)) {
                return "that is not an Application";
            }
            if (!Modifier.isPublic(type.getModifiers())) {
                return "that is not public";
            }
            if (Modifier.isAbstract(type.getModifiers())) {
                return "that is abstract";
            }
            boolean canBeMade = Arrays.stream(type.getConstructors()).anyMatch(maker -> maker.getParameterCount() == 0);
            return canBeMade ? null : "that has no such constructor";
        } catch (ClassNotFoundException e) {
            return "the build has no class " + e.getMessage();
        } catch (LinkageError e) {
            return "that cannot be loaded (" + e + ")";
        }
    }
}
