package dev.copra.desktop.internal.services;

import static org.lwjgl.openal.ALC10.ALC_FREQUENCY;
import static org.lwjgl.openal.SOFTLoopback.*;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** The desktop's sound on OpenAL's loopback device, whose time passes only while a test listens. */
final class Loopback implements AutoCloseable {
    static final int RATE = 44_100;

    final List<String> warnings = new CopyOnWriteArrayList<>();
    final AtomicLong clock = new AtomicLong();
    final OpenAlAudio audio;

    private final CompletableFuture<Void> mayOpen = new CompletableFuture<>();
    private long device;

    /** Decodes on the audio thread, so that a decoder is never behind. */
    Loopback() {
        this(Runnable::run);
    }

    Loopback(Executor decoder) {
        audio = new OpenAlAudio(this::open, () -> decoder, clock::get, warnings::add);
    }

    /** Opens the device, unless it is open, and returns the next frames as interleaved stereo. */
    float[] listen(int frames) {
        float[] stereo = new float[2 * frames];
        ask(() -> {
            alcRenderSamplesSOFT(device, stereo, frames);
            return null;
        });
        settle();
        return stereo;
    }

    /** Opens the device, and waits until every order has taken effect. */
    void settle() {
        ask(() -> null);
    }

    long bufferedBytes() {
        return ask(() -> audio.output().bufferedBytes());
    }

    @Override
    public void close() {
        mayOpen.complete(null);
        audio.close();
    }

    private <T> T ask(Supplier<T> question) {
        mayOpen.complete(null);
        return CompletableFuture.supplyAsync(question, audio.audioThread()).join();
    }

    private OpenAlOutput open() {
        mayOpen.join();
        device = alcLoopbackOpenDeviceSOFT((ByteBuffer) null);
        return OpenAlOutput.open(
                device,
                ALC_FORMAT_CHANNELS_SOFT,
                ALC_STEREO_SOFT,
                ALC_FORMAT_TYPE_SOFT,
                ALC_FLOAT_SOFT,
                ALC_FREQUENCY,
                RATE,
                0);
    }
}
