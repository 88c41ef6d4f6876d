package dev.copra.bench;

import dev.copra.bench.api.Contender;
import java.io.IOException;
import java.io.InputStream;

/** Loads its own copy of the engines and the games, so that one contender's run does not shape how another's compiles. */
final class IsolatingLoader extends ClassLoader {
    IsolatingLoader() {
        super(IsolatingLoader.class.getClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        boolean isolated =
                name.startsWith("dev.copra.") || name.startsWith("com.badlogic.") || name.startsWith("org.dyn4j.");
        if (!isolated || name.startsWith(Contender.class.getPackageName())) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (InputStream file = getResourceAsStream(name.replace('.', '/') + ".class")) {
            if (file == null) {
                throw new ClassNotFoundException(name);
            }
            byte[] bytes = file.readAllBytes();
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
