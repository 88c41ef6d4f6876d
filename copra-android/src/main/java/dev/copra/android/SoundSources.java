package dev.copra.android;

import dev.copra.platform.internal.SoundData;
import dev.copra.platform.internal.SoundStream;
import java.io.IOException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns sounds into samples. Streams have a thread of their own, so that they never wait behind a level's effects. */
final class SoundSources {
    private final Consumer<String> warnings;
    private final Executor effectDecoder;
    private final Executor streamDecoder;

    /** Makes the samples for each playing of one sound. */
    interface Source {
        Samples open(int firstFrame, boolean looping);
    }

    SoundSources(Consumer<String> warnings, Executor effectDecoder, Executor streamDecoder) {
        this.warnings = warnings;
        this.effectDecoder = effectDecoder;
        this.streamDecoder = streamDecoder;
    }

    /** Decodes a sound once, ahead. A playing that starts sooner waits for it. */
    Source whole(String path, SoundData sound) {
        AtomicReference<short @Nullable []> samples = new AtomicReference<>(Samples.NOT_READY);
        // A WAV is ready in a moment, and should not wait behind the others.
        Executor decoder = sound.encoding() == SoundData.Encoding.PCM_16 ? Runnable::run : effectDecoder;
        decoder.execute(() -> samples.set(decode(path, sound, sound.excerpt(0, sound.frames()))));
        return (firstFrame, looping) -> new Whole(samples, firstFrame, looping);
    }

    Source streamed(String path, SoundData sound) {
        return (firstFrame, looping) -> {
            Streamed stream = new Streamed(path, sound, new SoundStream(sound, firstFrame, looping));
            streamDecoder.execute(stream);
            return stream;
        };
    }

    static Thread daemon(String name, Runnable job) {
        Thread thread = new Thread(job, name);
        thread.setDaemon(true);
        return thread;
    }

    /** Returns a thread that exists only while there is work, and so needs no closing. */
    static Executor newDecoder() {
        return new ThreadPoolExecutor(
                0, 1, 10, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), job -> daemon("Copra decoder", job));
    }

    private short @Nullable [] decode(String path, SoundData sound, SoundData.Excerpt excerpt) {
        try {
            return SystemDecoder.decode(sound, excerpt);
        } catch (IOException e) {
            warnings.accept("The sound \"" + path + "\" cannot be played: " + e.getMessage() + ". Export it again.");
            return null;
        }
    }

    private static final class Whole implements Samples {
        private final AtomicReference<short @Nullable []> samples;
        private final int start;
        private final boolean looping;
        private long passes;

        Whole(AtomicReference<short @Nullable []> samples, int start, boolean looping) {
            this.samples = samples;
            this.start = start;
            this.looping = looping;
        }

        @Override
        public short @Nullable [] next() {
            short[] all = passes == 0 || looping ? samples.get() : null;
            if (all != null && all.length > 0) {
                passes++;
            }
            return all;
        }

        @Override
        public int firstFrame() {
            return passes == 1 ? start : 0;
        }

        @Override
        public boolean hasFailed() {
            return samples.get() == null;
        }
    }

    /** Each run decodes one piece, so that two streams take turns. */
    private final class Streamed implements Samples, Runnable {
        private final String path;
        private final SoundData sound;
        private final SoundStream pieces;
        private final Queue<short[]> blocks = new ConcurrentLinkedQueue<>();
        private final AtomicInteger queuedSamples = new AtomicInteger();
        private volatile boolean finished;
        private volatile boolean failed;

        Streamed(String path, SoundData sound, SoundStream pieces) {
            this.path = path;
            this.sound = sound;
            this.pieces = pieces;
        }

        @Override
        public void run() {
            if (finished || queuedSamples.get() >= SoundStream.SECONDS_AHEAD * sound.sampleRate() * sound.channels()) {
                return;
            }
            short[] block = decode(path, sound, pieces.next());
            if (block == null) {
                failed = true;
            } else {
                queuedSamples.addAndGet(block.length);
                blocks.add(block);
            }
            if (failed || !pieces.hasNext()) {
                finished = true;
            } else {
                streamDecoder.execute(this);
            }
        }

        @Override
        public short @Nullable [] next() {
            // Read first, or the last block could arrive between the two looks.
            boolean noneToCome = finished;
            short[] block = blocks.poll();
            if (block == null) {
                return noneToCome ? null : NOT_READY;
            }
            queuedSamples.addAndGet(-block.length);
            streamDecoder.execute(this);
            return block;
        }

        @Override
        public boolean hasFailed() {
            return failed;
        }

        @Override
        public void close() {
            finished = true;
        }
    }
}
