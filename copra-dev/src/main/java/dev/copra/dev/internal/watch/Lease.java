package dev.copra.dev.internal.watch;

import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.Display;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.SaveStore;
import dev.copra.platform.internal.TextDevice;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One version's use of the devices that all versions share. Until it {@linkplain #begin begins}, the latest of each
 * setting (the cursor, the volume, the input method) waits here, so a version that fails its replay disturbs nothing.
 */
final class Lease {
    private final Platform platform;
    private final Map<String, Runnable> waiting = new LinkedHashMap<>();
    private boolean begun;
    private boolean savesSealed;

    Lease(Platform real) {
        platform = new Platform(
                deferring(Display.class, real.display()),
                real.assets(),
                real.images(),
                real.fonts(),
                deferring(AudioDevice.class, real.audio()),
                new SealableSaves(real.saves()),
                real.hardware(),
                real.warnings(),
                real.workers(),
                deferring(TextDevice.class, real.text()));
    }

    Platform platform() {
        return platform;
    }

    /** Has {@link #begin} also undo the settings that a game leaves behind when it ends. */
    void followAnother() {
        platform.display().setFrameInterval(0);
        platform.audio().setMasterVolume(1);
        platform.audio().setPaused(false);
    }

    void begin() {
        begun = true;
        waiting.values().forEach(Runnable::run);
        waiting.clear();
    }

    /** Drops later writes. A version that is replaced has not been quit by the player, and must not save as if it had. */
    void sealSaves() {
        savesSealed = true;
    }

    private <T> T deferring(Class<T> device, T real) {
        Object proxy =
                Proxy.newProxyInstance(device.getClassLoader(), new Class<?>[] {device}, (self, method, args) -> {
                    if (begun || method.getReturnType() != void.class) {
                        return call(real, method, args);
                    }
                    String setting = device.getName() + "." + method.getName();
                    waiting.remove(setting);
                    waiting.put(setting, () -> call(real, method, args));
                    return null;
                });
        return device.cast(proxy);
    }

    private static @Nullable Object call(Object device, Method method, Object @Nullable [] args) {
        try {
            return method.invoke(device, args);
        } catch (InvocationTargetException | IllegalAccessException e) {
            throw e.getCause() instanceof RuntimeException own ? own : new IllegalStateException(e);
        }
    }

    private final class SealableSaves implements SaveStore {
        private final SaveStore store;

        SealableSaves(SaveStore store) {
            this.store = store;
        }

        @Override
        public byte @Nullable [] read(String name) throws IOException {
            return store.read(name);
        }

        @Override
        public void write(String name, byte[] content) throws IOException {
            if (!savesSealed) {
                store.write(name, content);
            }
        }

        @Override
        public void delete(String name) throws IOException {
            if (!savesSealed) {
                store.delete(name);
            }
        }

        @Override
        public List<String> list() throws IOException {
            return store.list();
        }

        @Override
        public byte @Nullable [] readUserDefault(String programName) throws IOException {
            return store.readUserDefault(programName);
        }

        @Override
        public String describe(String name) {
            return store.describe(name);
        }
    }
}
