package dev.copra.web.internal;

import dev.copra.platform.internal.SoundData;
import dev.copra.platform.internal.SoundStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.webaudio.AudioBuffer;
import org.teavm.jso.webaudio.AudioBufferSourceNode;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.AudioNode;

/**
 * Plays a sound in pieces, each scheduled seconds ahead, so the browser's audio thread needs nothing of a busy page. An
 * audio element would leave a gap in a loop, and a worklet exists only over HTTPS.
 *
 * <p>A browser resamples each piece alone, which would click where two meet. So a piece fades out over its last few
 * frames while the next fades in over a copy of them, and the two add up to the original.
 */
final class StreamedVoice extends WebVoice {
    private static final int OVERLAP_FRAMES = 128;
    // The browser mixes in blocks of this many frames, and changes a pitch only between them.
    private static final int BLOCK_FRAMES = 128;
    // What is asked for any sooner may be in the audio thread's past.
    private static final double NOTICE_SECONDS = 0.025;

    private final SoundDecoder decoder;
    private final SoundStream stream;
    private final List<Piece> pieces = new ArrayList<>();
    private @Nullable AudioBuffer previous;
    private double framesReady;
    private boolean decoding;

    StreamedVoice(
            AudioContext context,
            AudioNode master,
            SoundData sound,
            SoundDecoder decoder,
            int firstFrame,
            boolean looping) {
        super(context, master, sound, firstFrame, looping);
        this.decoder = decoder;
        stream = new SoundStream(sound, firstFrame, looping);
    }

    /** Decodes ahead. It is called again as each piece ends, so the one that is playing does not count. */
    void refill() {
        double ahead = pieces.size() < 2 ? 0 : framesReady - pieces.get(1).start;
        if (!isStopped() && stream.hasNext()) {
            if (!decoding && ahead < SoundStream.SECONDS_AHEAD * framesASecond()) {
                decoding = true;
                decoder.decode(stream.next(), this::append);
            }
        } else if (pieces.isEmpty() && (isStopped() || !decoding)) {
            disconnect();
        }
    }

    @Override
    double framesReady() {
        return framesReady;
    }

    @Override
    void changePitch(float newPitch) {
        double time = soonest();
        retime(time, newPitch);
        for (int i = 0; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            if (piece.time < time) {
                // Half a frame early, so that rounding cannot put it in the block after.
                piece.source.getPlaybackRate().setValueAtTime(newPitch, time - 0.5 / context.getSampleRate());
            } else {
                piece.source.setOnEnded(event -> {});
                piece.source.stop();
                pieces.set(i, new Piece(piece.samples, piece.start));
            }
        }
        refill();
    }

    @Override
    void stopSources(double time) {
        for (Piece piece : pieces) {
            piece.source.stop(time);
        }
        refill();
    }

    private void append(@Nullable AudioBuffer samples) {
        decoding = false;
        if (samples == null) {
            stop();
        } else if (!isStopped()) {
            AudioBuffer joined = overlap(previous, samples, OVERLAP_FRAMES, stream.hasNext());
            previous = samples;
            framesReady += samples.getLength();
            double start = framesReady - joined.getLength();
            if (!hasBegun() || timeOf(start) < context.getCurrentTime()) {
                anchor(soonest(), start);
            }
            pieces.add(new Piece(joined, start));
            refill();
        }
    }

    private double soonest() {
        double block = (double) BLOCK_FRAMES / context.getSampleRate();
        return Math.ceil((context.getCurrentTime() + NOTICE_SECONDS) / block) * block;
    }

    /** Returns {@code samples} behind the end of {@code previous}, fading in over that and out over its own end. */
    @JSBody(
            params = {"previous", "samples", "frames", "fadeOut"},
            script = """
                var head = previous ? Math.min(frames, previous.length) : 0;
                var tail = fadeOut ? Math.min(frames, samples.length) : 0;
                var length = head + samples.length;
                var joined = new AudioBuffer(
                    {length: length, numberOfChannels: samples.numberOfChannels, sampleRate: samples.sampleRate});
                for (var channel = 0; channel < samples.numberOfChannels; channel++) {
                  var out = joined.getChannelData(channel);
                  var before = previous ? previous.getChannelData(channel) : out;
                  out.set(samples.getChannelData(channel), head);
                  for (var i = 0; i < head; i++) out[i] = before[before.length - head + i] * (i + 1) / (head + 1);
                  for (var j = 0; j < tail; j++) out[length - tail + j] *= 1 - (j + 1) / (tail + 1);
                }
                return joined;
                """)
    private static native AudioBuffer overlap(
            @Nullable AudioBuffer previous, AudioBuffer samples, int frames, boolean fadeOut);

    /** A stretch of samples, scheduled from the moment that it is made. */
    private final class Piece {
        final AudioBuffer samples;
        final double start;
        final double time;
        final AudioBufferSourceNode source;

        Piece(AudioBuffer samples, double start) {
            this.samples = samples;
            this.start = start;
            time = timeOf(start);
            source = newSource(samples);
            source.setOnEnded(event -> ended());
            source.start(time);
        }

        private void ended() {
            pieces.remove(this);
            refill();
        }
    }
}
