package dev.copra.desktop.internal.services;

import dev.copra.desktop.internal.Lwjgl;
import dev.copra.platform.AudioDevice;
import dev.copra.platform.SoundData;
import java.io.IOException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Sound through OpenAL. Each call becomes an order for one background thread, which also opens the device and decodes,
 * so a slow or stuck sound system never holds a frame up.
 */
public final class OpenAlAudio implements AudioDevice {
    // Effects that waited longer than this for the device to open are dropped, or they would burst out together.
    private static final long STALE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final long CLOSE_WAIT_SECONDS = 2;

    private final ExecutorService thread = Executors.newSingleThreadExecutor(OpenAlAudio::newThread);
    private final LongSupplier clock;
    private final Consumer<String> warnings;
    private @Nullable Supplier<@Nullable OpenAlOutput> opener;
    // Only the audio thread touches these two.
    private @Nullable OpenAlOutput output;
    private long openedAt;

    OpenAlAudio(Supplier<@Nullable OpenAlOutput> opener, LongSupplier clock, Consumer<String> warnings) {
        this.clock = clock;
        this.warnings = warnings;
        this.opener = opener;
        Lwjgl.configure();
    }

    /**
     * Returns at once. The default device opens in the background, at the first order or {@link #startOpening}. If there
     * is none the game is silent, and nothing is said. {@code warnings} is called on the audio thread.
     */
    public static OpenAlAudio openOrSilent(Consumer<String> warnings) {
        return new OpenAlAudio(OpenAlOutput::openDefault, System::nanoTime, warnings);
    }

    /** Begins to open the device, unless that has begun already. */
    public void startOpening() {
        Supplier<@Nullable OpenAlOutput> pending = opener;
        if (pending != null) {
            opener = null;
            thread.execute(() -> open(pending));
        }
    }

    @Override
    public Clip load(String path, SoundData sound) {
        BufferedClip clip = new BufferedClip();
        order(output -> clip.buffer = bufferOrSilence(output, path, sound));
        return clip;
    }

    @Override
    public Track playMusic(String path, SoundData sound, boolean looping, float volume) {
        BufferedTrack track = new BufferedTrack();
        order(output -> track.source = output.startTrack(bufferOrSilence(output, path, sound), looping, volume));
        return track;
    }

    @Override
    public void stop(int voice) {
        order(output -> output.stop(voice));
    }

    @Override
    public void setMasterVolume(float volume) {
        order(output -> output.setMasterVolume(volume));
    }

    @Override
    public void setPaused(boolean paused) {
        order(output -> output.setPaused(paused));
    }

    @Override
    public void close() {
        opener = null;
        order(OpenAlOutput::close);
        thread.shutdown();
        try {
            thread.awaitTermination(CLOSE_WAIT_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns the audio thread, on which a task runs after every order given so far. */
    Executor audioThread() {
        startOpening();
        return thread;
    }

    private void open(Supplier<@Nullable OpenAlOutput> device) {
        try {
            output = device.get();
            openedAt = clock.getAsLong();
        } catch (RuntimeException | LinkageError e) {
            warnings.accept("The game has no sound, because OpenAL did not start: " + e);
        }
    }

    private int bufferOrSilence(OpenAlOutput output, String path, SoundData sound) {
        try {
            return output.createBuffer(sound);
        } catch (IOException e) {
            warnings.accept("The sound \"" + path + "\" stays silent: " + e.getMessage());
            return OpenAlOutput.NO_SOUND;
        }
    }

    private void order(Consumer<OpenAlOutput> order) {
        startOpening();
        if (!thread.isShutdown()) {
            thread.execute(() -> {
                if (output != null) {
                    order.accept(output);
                }
            });
        }
    }

    private static Thread newThread(Runnable work) {
        Thread thread = new Thread(work, "copra-audio");
        thread.setDaemon(true);
        return thread;
    }

    private final class BufferedTrack implements Track {
        private int source;

        @Override
        public void setVolume(float volume) {
            order(output -> output.setTrackVolume(source, volume));
        }

        @Override
        public void stop() {
            order(output -> output.endTrack(source));
        }
    }

    private final class BufferedClip implements Clip {
        private int buffer;

        @Override
        public void play(int voice, float volume, float pitch) {
            long askedAt = clock.getAsLong();
            order(output -> {
                if (openedAt - askedAt <= STALE_NANOS) {
                    output.play(voice, buffer, volume, pitch);
                }
            });
        }
    }
}
