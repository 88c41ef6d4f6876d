package dev.copra.desktop.internal.services;

import static org.lwjgl.openal.AL10.AL_PLAYING;
import static org.lwjgl.openal.AL10.AL_SOURCE_STATE;
import static org.lwjgl.openal.AL10.alGetSourcei;
import static org.lwjgl.openal.AL11.AL_SAMPLE_OFFSET;

import dev.copra.desktop.internal.Lwjgl;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.SoundData;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Sound through OpenAL. One background thread opens the device, takes orders and tends the voices, so a slow or stuck
 * sound system never holds a frame up, nor a slow frame the sound.
 */
public final class OpenAlAudio implements AudioDevice {
    // A device that takes longer than this to open counts as locked, or the effects that waited would burst out.
    private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final long SERVICE_MILLIS = 5;
    private static final long REOPEN_MILLIS = 1000;
    private static final long CLOSE_WAIT_MILLIS = 2000;

    final Decoders decoders;

    private final BlockingQueue<Runnable> orders = new LinkedBlockingQueue<>();
    private final Thread thread = new Thread(this::run, "copra-audio");
    final DefaultSpeaker defaultSpeaker = new DefaultSpeaker(this::orderMove);
    private final Supplier<@Nullable OpenAlOutput> opener;
    private final LongSupplier clock;
    private final Consumer<String> warnings;
    private boolean started;
    private long startedAt;
    private volatile boolean opening;
    private volatile boolean unplugged;
    private volatile boolean closed;
    // Only the audio thread touches these.
    private final List<OpenAlVoice> voices = new ArrayList<>();
    private @Nullable OpenAlOutput output;
    private boolean paused;
    private long reopenedAt;

    OpenAlAudio(
            Supplier<@Nullable OpenAlOutput> opener,
            Supplier<Executor> newDecoder,
            LongSupplier clock,
            Consumer<String> warnings) {
        this.opener = opener;
        this.clock = clock;
        this.warnings = warnings;
        decoders = new Decoders(newDecoder);
        thread.setDaemon(true);
        Lwjgl.configure();
    }

    /**
     * Returns at once. The default device opens in the background, at the first order or {@link #startOpening}. If there
     * is none the game is silent, and nothing is said. {@code warnings} is called on the audio thread.
     */
    public static OpenAlAudio openOrSilent(Consumer<String> warnings) {
        return new OpenAlAudio(OpenAlOutput::openDefault, Decoders::newThread, System::nanoTime, warnings);
    }

    /** Begins to open the device, unless that has begun already. */
    public void startOpening() {
        if (!started && !closed) {
            started = true;
            startedAt = clock.getAsLong();
            opening = true;
            thread.start();
        }
    }

    @Override
    public Clip load(String path, SoundData sound, boolean streamed) {
        return new OpenAlClip(this, path, sound, streamed);
    }

    @Override
    public void setMasterVolume(float volume) {
        order(open -> open.setMasterVolume(volume));
    }

    @Override
    public void setPaused(boolean nowPaused) {
        order(open -> {
            paused = nowPaused;
            open.setPaused(nowPaused);
        });
    }

    @Override
    public boolean isLocked() {
        return unplugged || (opening && clock.getAsLong() - startedAt > PATIENCE_NANOS);
    }

    @Override
    public void close() {
        closed = true;
        wake();
        try {
            thread.join(CLOSE_WAIT_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns the audio thread, on which a task runs after every order given so far has taken effect. */
    Executor audioThread() {
        startOpening();
        return task -> {
            wake();
            orders.add(task);
        };
    }

    /** Runs {@code order} on the audio thread, unless there turns out to be no device. */
    void order(Consumer<OpenAlOutput> order) {
        startOpening();
        if (!closed) {
            orders.add(() -> {
                if (output != null) {
                    order.accept(output);
                }
            });
        }
    }

    // ---- For the audio thread

    OpenAlOutput output() {
        return Objects.requireNonNull(output);
    }

    void add(OpenAlVoice voice) {
        voices.add(voice);
    }

    void warn(String message) {
        warnings.accept(message);
    }

    /** Returns how far a source that has been started is into the {@code frames} that it was given. */
    static int framesPlayed(int source, int frames) {
        // In this order, because the offset goes back to 0 when the source stops.
        int offset = alGetSourcei(source, AL_SAMPLE_OFFSET);
        return alGetSourcei(source, AL_SOURCE_STATE) == AL_PLAYING ? offset : frames;
    }

    private void run() {
        open();
        try {
            while (!closed) {
                Runnable order = awaitOrder();
                if (order != null) {
                    order.run();
                }
                if (output != null) {
                    keepConnected(output);
                }
                serviceVoices();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            closed = true;
            voices.forEach(OpenAlVoice::stop);
            serviceVoices();
            if (output != null) {
                defaultSpeaker.stopFollowing();
                output.close();
            }
        }
    }

    private @Nullable Runnable awaitOrder() throws InterruptedException {
        if (!voices.isEmpty() && !paused) {
            return orders.poll(SERVICE_MILLIS, TimeUnit.MILLISECONDS);
        }
        return unplugged ? orders.poll(REOPEN_MILLIS, TimeUnit.MILLISECONDS) : orders.take();
    }

    /** OpenAL never replaces a device that has gone, as headphones and a sleeping monitor's speakers do. */
    private void keepConnected(OpenAlOutput open) {
        if (open.isConnected()) {
            return;
        }
        long now = clock.getAsLong();
        if (unplugged && now - reopenedAt < TimeUnit.MILLISECONDS.toNanos(REOPEN_MILLIS)) {
            return;
        }
        unplugged = true;
        reopenedAt = now;
        if (open.reopen()) {
            open.setPaused(paused); // A device that is gone refuses to resume.
            unplugged = false;
        }
    }

    private void orderMove() {
        orders.add(this::moveToDefault);
    }

    /** OpenAL stays on the old device when headphones are connected. If the move fails, it plays on there. */
    private void moveToDefault() {
        if (output().isConnected()) {
            output().reopen();
        }
    }

    private void open() {
        try {
            output = opener.get();
            if (output != null) {
                defaultSpeaker.follow();
            }
        } catch (RuntimeException | LinkageError e) {
            warn("The game has no sound, because OpenAL did not start: " + e);
        } finally {
            opening = false;
        }
    }

    private void serviceVoices() {
        for (int i = voices.size() - 1; i >= 0; i--) {
            if (!voices.get(i).service(output())) {
                voices.remove(i);
            }
        }
    }

    private void wake() {
        orders.add(() -> {});
    }
}
