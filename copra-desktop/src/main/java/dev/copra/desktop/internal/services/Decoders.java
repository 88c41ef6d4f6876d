package dev.copra.desktop.internal.services;

import dev.copra.platform.internal.SoundData;
import dev.copra.platform.internal.SoundStream;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Decodes sounds in the background. Streams have a thread of their own, so they never wait behind a level's effects. */
final class Decoders {
    private final Executor effectDecoder;
    private final Executor streamDecoder;

    Decoders(Supplier<Executor> newDecoder) {
        effectDecoder = newDecoder.get();
        streamDecoder = newDecoder.get();
    }

    /** Returns a thread that exists only while there is work, and so needs no closing. */
    static Executor newThread() {
        return new ThreadPoolExecutor(0, 1, 10, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Decoders::daemon);
    }

    Future<short[]> decodeWhole(SoundData sound) {
        // A WAV is ready in a moment, and should not wait behind the others.
        Executor decoder = sound.encoding() == SoundData.Encoding.PCM_16 ? Runnable::run : effectDecoder;
        return submit(decoder, () -> SoundDecoder.decode(sound, sound.excerpt(0, sound.frames())));
    }

    Future<short[]> decodeNext(SoundData sound, SoundStream pieces) {
        return submit(streamDecoder, () -> SoundDecoder.decode(sound, pieces.next()));
    }

    /** Takes the outcome of a decoding that is done. */
    static short[] samplesOf(Future<short[]> decoding) throws IOException {
        try {
            return decoding.get();
        } catch (ExecutionException | InterruptedException e) {
            if (e.getCause() instanceof OutOfMemoryError) {
                throw new IOException("there is not enough memory to decode it whole", e);
            }
            throw e.getCause() instanceof IOException known ? known : new IOException(e.getMessage(), e);
        }
    }

    private static Future<short[]> submit(Executor decoder, Callable<short[]> work) {
        FutureTask<short[]> task = new FutureTask<>(work);
        decoder.execute(task);
        return task;
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "copra-decoder");
        thread.setDaemon(true);
        return thread;
    }
}
