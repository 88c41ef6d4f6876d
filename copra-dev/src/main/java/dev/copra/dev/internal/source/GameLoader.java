package dev.copra.dev.internal.source;

import dev.copra.app.Application;
import dev.copra.desktop.internal.DevelopmentTools;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Loads one version of a game, with static fields of its own, and gets its {@link Application} by calling {@code main}
 * again. That call waits inside {@code Desktop.run} until the version is closed, as the first does, so whatever it has
 * opened for the game stays open.
 */
public final class GameLoader extends ClassLoader implements DevelopmentTools.Rerun, AutoCloseable {
    private final Project project;
    private final Classes classes;
    private final CompletableFuture<Application> application = new CompletableFuture<>();
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();

    public GameLoader(Project project, Classes classes) {
        super(GameLoader.class.getClassLoader());
        this.project = project;
        this.classes = classes;
    }

    /** Calls {@code main} on a thread of its own. The result fails with whatever that throws. */
    public Future<Application> start() {
        Thread thread = new Thread(this::callMain, "copra-main");
        thread.setDaemon(true);
        thread.setContextClassLoader(this);
        thread.start();
        return application;
    }

    @Override
    public void handOver(Application made) {
        application.complete(made);
        closed.join();
        throw new Replaced();
    }

    @Override
    public void close() {
        closed.complete(true);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] file = classes.file(name);
        if (file == null) {
            // The parent still has the classes that the game was started from, those since deleted among them.
            if (Files.exists(project.built().resolve(name.replace('.', '/') + ".class"))) {
                throw new ClassNotFoundException(name);
            }
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, file, 0, file.length);
        }
    }

    @Override
    public @Nullable URL getResource(String name) {
        URL edited = inSource(name);
        return edited != null ? edited : super.getResource(name);
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        List<URL> found = Collections.list(super.getResources(name));
        URL edited = inSource(name);
        if (edited != null) {
            String copy = project.built().resolve(name).toUri().toURL().getPath();
            found.removeIf(url -> url.getPath().equals(copy));
            found.add(0, edited);
        }
        return Collections.enumeration(found);
    }

    private @Nullable URL inSource(String name) {
        try {
            Path file = project.resources().resolve(name).normalize();
            return file.startsWith(project.resources()) && Files.isRegularFile(file)
                    ? file.toUri().toURL()
                    : null;
        } catch (InvalidPathException | MalformedURLException noSuchFile) {
            return null;
        }
    }

    private void callMain() {
        try {
            Method main = loadClass(project.mainClass()).getDeclaredMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) project.arguments().toArray(String[]::new));
            application.completeExceptionally(
                    new IllegalStateException(project.mainClass() + ".main returned without calling Desktop.run."));
        } catch (InvocationTargetException e) {
            application.completeExceptionally(e.getCause());
        } catch (ReflectiveOperationException e) {
            application.completeExceptionally(new IllegalStateException(
                    "The game was started from " + project.mainClass() + ".main(String[]), which is no longer there."
                            + " Put it back, or run the game again.",
                    e));
        } catch (RuntimeException | LinkageError e) {
            application.completeExceptionally(e);
        }
    }

    /** Unwinds {@code main}. Returning would run the code that it has for the end of the process. */
    private static final class Replaced extends Error {
        private static final long serialVersionUID = 1;

        Replaced() {
            super("Watch mode has replaced this version of the game.", null, false, false);
        }
    }
}
