package dev.copra.desktop.internal.services;

import static org.lwjgl.openal.ALC10.ALC_FREQUENCY;
import static org.lwjgl.openal.SOFTLoopback.*;

import dev.copra.platform.internal.AudioDevice;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL10;

/** The desktop's sound on OpenAL's loopback device, which keeps the game's time. It is in the adapter's package to open that. */
public final class LoopbackSpeaker implements AutoCloseable {
    /** The lowest that OpenAL allows, since nobody listens. */
    private static final int RATE = 8000;

    /** OpenAL cannot list its objects, but it gives each the lowest free name, so a search this far finds them all. */
    private static final int HIGHEST_NAME = 1 << 14;

    private final OpenAlAudio audio;
    private long device;

    /** {@code warnings} is called on the audio thread. */
    public LoopbackSpeaker(Consumer<String> warnings) {
        // Decoding on the audio thread keeps up with a game that runs far faster than real time.
        audio = new OpenAlAudio(this::open, () -> Runnable::run, () -> 0, warnings);
    }

    public AudioDevice device() {
        return audio;
    }

    /** Mixes the next stretch of sound, and drops it. */
    public void mix(double seconds) {
        int frames = (int) (seconds * RATE);
        ask(() -> {
            short[] stereo = new short[2 * frames];
            alcRenderSamplesSOFT(device, stereo, frames);
            return stereo;
        });
    }

    public long sources() {
        return count(AL10::alIsSource);
    }

    public long buffers() {
        return count(AL10::alIsBuffer);
    }

    @Override
    public void close() {
        audio.close();
    }

    private long count(IntPredicate isName) {
        return ask(() -> IntStream.rangeClosed(1, HIGHEST_NAME).filter(isName).count());
    }

    private <T> T ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, audio.audioThread()).join();
    }

    private @Nullable OpenAlOutput open() {
        device = alcLoopbackOpenDeviceSOFT((ByteBuffer) null);
        return OpenAlOutput.open(
                device,
                ALC_FORMAT_CHANNELS_SOFT,
                ALC_STEREO_SOFT,
                ALC_FORMAT_TYPE_SOFT,
                ALC_SHORT_SOFT,
                ALC_FREQUENCY,
                RATE,
                0);
    }
}
