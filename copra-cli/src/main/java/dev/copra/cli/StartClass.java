package dev.copra.cli;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what would keep a launcher from starting the game, before a compiler or a player's Java says it less clearly. The
 * class is loaded, but none of its code runs.
 */
final class StartClass {
    private static final String INTERFACE = "dev.copra.app.Application";

    private interface Check {
        @Nullable
        String faultOf(Class<?> type) throws ClassNotFoundException;
    }

    private StartClass() {}

    static void checkApplication(Game game, String name, List<Path> classPath) throws IOException {
        String fault = faultOf(name, classPath, StartClass::asApplication);
        if (fault != null) {
            throw new CommandException(setting(game, Game.APPLICATION, name) + fault + ". Name a public class that"
                    + " implements Application and has a public constructor with no parameters.");
        }
    }

    static void checkMain(Game game, String name, List<Path> classPath) throws IOException {
        String fault = faultOf(name, classPath, StartClass::asMain);
        if (fault != null) {
            throw new CommandException(
                    setting(game, Game.MAIN_CLASS, name) + fault + ". Name the class that has the main method.");
        }
    }

    private static String setting(Game game, String property, String name) {
        return "The pom of " + game.name() + " sets " + property + " to " + name + ", but ";
    }

    private static @Nullable String faultOf(String name, List<Path> classPath, Check check) throws IOException {
        URL[] urls = new URL[classPath.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = classPath.get(i).toUri().toURL();
        }
        try (URLClassLoader loader = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader())) {
            return check.faultOf(Class.forName(name, false, loader));
        } catch (ClassNotFoundException e) {
            return "the build has no class " + e.getMessage();
        } catch (LinkageError e) {
            return "that cannot be loaded (" + e + ")";
        }
    }

    private static @Nullable String asApplication(Class<?> type) throws ClassNotFoundException {
        if (!Class.forName(INTERFACE, false, type.getClassLoader()).isAssignableFrom(type)) {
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
    }

    /** Goes by the name alone, since newer JDKs also start a main method that is neither public nor static. */
    private static @Nullable String asMain(Class<?> type) {
        boolean hasMain = Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getDeclaredMethods()))
                .anyMatch(method -> method.getName().equals("main"));
        return hasMain ? null : "that has no main method";
    }
}
