package dev.copra.dev.internal.watch;

import dev.copra.desktop.internal.LwjglGl;
import dev.copra.gl.internal.Gl;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.MemorySaveStore;
import dev.copra.platform.internal.SaveStore;
import dev.copra.platform.internal.SoundData;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A real GL context, storage and a sound device, each of which keeps count of what is done to it. */
final class Devices implements AudioDevice {
    /** How many GL objects of each kind exist. */
    final Map<String, Integer> glObjects = new TreeMap<>();

    final Gl gl = noting(Gl.class, new LwjglGl(), this::countGlObjects);
    final SaveStore saves = noting(SaveStore.class, new MemorySaveStore(), this::countWrites);
    final List<Playing> voices = new ArrayList<>();

    int writes;
    int clips;
    int voicesStarted;
    float masterVolume = 1;

    @Override
    public Clip load(String path, SoundData sound, boolean streamed) {
        clips++;
        return new Clip() {
            @Override
            public Voice play(int firstFrame, boolean looping, float volume, float pitch, float pan) {
                voicesStarted++;
                voices.add(new Playing(sound.frames(), firstFrame));
                return voices.get(voices.size() - 1);
            }

            @Override
            public void close() {
                clips--;
            }
        };
    }

    @Override
    public void setMasterVolume(float volume) {
        masterVolume = volume;
    }

    @Override
    public void setPaused(boolean paused) {}

    @Override
    public boolean isLocked() {
        return false;
    }

    @Override
    public void close() {}

    private void countGlObjects(String call) {
        if (call.startsWith("create") || call.startsWith("delete")) {
            glObjects.merge(call.substring("create".length()), call.startsWith("create") ? 1 : -1, Integer::sum);
        }
    }

    private void countWrites(String call) {
        writes += call.equals("write") || call.equals("delete") ? 1 : 0;
    }

    private static <T> T noting(Class<T> type, T real, Consumer<String> calls) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (self, method, args) -> {
            calls.accept(method.getName());
            return method.invoke(real, args);
        }));
    }

    final class Playing implements Voice {
        final int length;
        final int firstFrame;

        Playing(int length, int firstFrame) {
            this.length = length;
            this.firstFrame = firstFrame;
        }

        @Override
        public void adjust(float volume, float pitch, float pan) {}

        @Override
        public double position() {
            return Double.NaN;
        }

        @Override
        public void stop() {
            voices.remove(this);
        }
    }
}
