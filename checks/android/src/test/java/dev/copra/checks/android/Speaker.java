package dev.copra.checks.android;

import android.media.AudioTrack;
import java.util.Arrays;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.annotation.Resetter;
import org.robolectric.shadows.ShadowAudioTrack;

/** An AudioTrack whose time passes only while a test listens. Until then a write waits, as it does on a full buffer. */
@Implements(AudioTrack.class)
public final class Speaker extends ShadowAudioTrack {
    public static final int SAMPLE_RATE = 48_000;

    private static volatile SynchronousQueue<float[]> blocks = new SynchronousQueue<>();
    private static volatile AtomicInteger openTracks = new AtomicInteger();
    private static volatile int nextError;

    // A track keeps to the test that opened it.
    private final SynchronousQueue<float[]> ownBlocks = blocks;
    private final AtomicInteger ownCount = openTracks;

    @Resetter
    public static void unplug() {
        blocks = new SynchronousQueue<>();
        openTracks = new AtomicInteger();
        nextError = 0;
    }

    /** Returns what is played next, as interleaved stereo. */
    public static float[] listen(double seconds) {
        float[] stereo = new float[2 * (int) (seconds * SAMPLE_RATE)];
        for (int heard = 0; heard < stereo.length; ) {
            float[] block = nextBlock(Phone.PATIENCE_SECONDS * 1000);
            if (block == null) {
                throw new AssertionError("No track is playing.");
            }
            for (int i = 0; i < block.length && heard < stereo.length; i++) {
                stereo[heard++] = block[i];
            }
        }
        return stereo;
    }

    /** Lets the block under way finish, and fails unless the track is then released. */
    public static void awaitRelease() {
        for (int played = 0; openTracks.get() > 0; ) {
            played += nextBlock(10) == null ? 0 : 1;
            if (played > 1) {
                throw new AssertionError("The track plays on.");
            }
        }
    }

    public static void failNextWrite(int error) {
        nextError = error;
    }

    @Implementation
    @Override
    protected void play() {
        ownCount.incrementAndGet();
        super.play();
    }

    @Implementation
    protected int write(float[] samples, int offset, int count, int mode) throws InterruptedException {
        int error = nextError;
        if (error != 0) {
            nextError = 0;
            return error;
        }
        ownBlocks.put(Arrays.copyOfRange(samples, offset, offset + count));
        return count;
    }

    @Implementation
    protected void release() {
        ownCount.decrementAndGet();
    }

    private static float[] nextBlock(long milliseconds) {
        try {
            return blocks.poll(milliseconds, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
