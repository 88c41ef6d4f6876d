package dev.copra.android;

import dev.copra.platform.SoundData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns sound files into samples. An Ogg effect is decoded once, ahead; Ogg music is decoded as it plays. */
final class SoundSources {
    private final Consumer<String> warnings;
    private final ExecutorService effectDecoder = Executors.newSingleThreadExecutor(job -> daemon("Copra sounds", job));

    SoundSources(Consumer<String> warnings) {
        this.warnings = warnings;
    }

    /** Returns a maker of playings. One that starts before the sound is decoded waits for it. */
    Supplier<Samples> effect(String path, SoundData sound) {
        AtomicReference<@Nullable List<short[]>> blocks = new AtomicReference<>();
        if (sound.encoding() == SoundData.Encoding.PCM_16) {
            blocks.set(pcmBlocks(sound));
        } else {
            effectDecoder.execute(() -> {
                List<short[]> decoded = new ArrayList<>();
                decode(path, sound, decoded::add);
                blocks.set(decoded);
            });
        }
        return () -> new Whole(blocks::get, false);
    }

    Samples music(String path, SoundData sound, boolean looping) {
        if (sound.encoding() == SoundData.Encoding.PCM_16) {
            List<short[]> blocks = pcmBlocks(sound);
            return new Whole(() -> blocks, looping);
        }
        Streamed stream = new Streamed(path, sound, looping);
        stream.decoder.start();
        return stream;
    }

    void close() {
        effectDecoder.shutdownNow();
    }

    static Thread daemon(String name, Runnable job) {
        Thread thread = new Thread(job, name);
        thread.setDaemon(true);
        return thread;
    }

    /** Returns whether it reached the end. */
    private boolean decode(String path, SoundData sound, VorbisDecoder.Sink sink) {
        try {
            VorbisDecoder.decode(sound.bytes(), sink);
            return true;
        } catch (IOException e) {
            warnings.accept("The sound \"" + path + "\" cannot be played (" + e.getMessage() + "). Export it again.");
        } catch (InterruptedException noLongerWanted) {
            Thread.currentThread().interrupt();
        }
        return false;
    }

    private static List<short[]> pcmBlocks(SoundData sound) {
        short[] samples = new short[sound.bytes().length / (Short.BYTES * sound.channels()) * sound.channels()];
        ByteBuffer.wrap(sound.bytes())
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer()
                .get(samples);
        return samples.length == 0 ? List.of() : List.of(samples);
    }

    private static final class Whole implements Samples {
        private final Supplier<@Nullable List<short[]>> blocksOnceDecoded;
        private final boolean looping;
        private int next;

        Whole(Supplier<@Nullable List<short[]>> blocksOnceDecoded, boolean looping) {
            this.blocksOnceDecoded = blocksOnceDecoded;
            this.looping = looping;
        }

        @Override
        public short @Nullable [] next() {
            List<short[]> blocks = blocksOnceDecoded.get();
            if (blocks == null) {
                return NOT_READY;
            }
            if (looping && next == blocks.size()) {
                next = 0;
            }
            return next < blocks.size() ? blocks.get(next++) : null;
        }
    }

    private final class Streamed implements Samples {
        /** A few seconds, which hides the restart of the codec at the join of a loop. */
        private static final int BLOCKS_AHEAD = 128;

        private final BlockingQueue<short[]> blocks = new ArrayBlockingQueue<>(BLOCKS_AHEAD);
        private final Thread decoder;
        private volatile boolean finished;

        Streamed(String path, SoundData sound, boolean looping) {
            decoder = daemon("Copra music", () -> {
                boolean again = true;
                while (again) {
                    again = decode(path, sound, blocks::put) && looping && sound.seconds() > 0;
                }
                finished = true;
            });
        }

        @Override
        public short @Nullable [] next() {
            // Read first, or the last blocks could arrive between the two looks.
            boolean noneToCome = finished;
            short[] block = blocks.poll();
            return block != null || noneToCome ? block : NOT_READY;
        }

        @Override
        public void close() {
            decoder.interrupt();
        }
    }
}
