package dev.copra.web.internal;

import dev.copra.platform.internal.SoundData;
import dev.copra.platform.internal.SoundData.Excerpt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.webaudio.AudioBuffer;

/** Turns one sound's excerpts into samples, at its own rate. The browser decodes Vorbis and MP3 in the background. */
final class SoundDecoder {
    private final String path;
    private final SoundData sound;
    private final Consumer<String> warnings;
    private boolean warned;

    SoundDecoder(String path, SoundData sound, Consumer<String> warnings) {
        this.path = path;
        this.sound = sound;
        this.warnings = warnings;
    }

    /** Hands over exactly the excerpt's frames, now or later, or null if this browser cannot decode them. */
    void decode(Excerpt excerpt, Consumer<@Nullable AudioBuffer> user) {
        Outcome done = samples -> {
            if (samples == null && !warned) {
                warned = true;
                warnings.accept("This browser cannot decode the sound \"" + path
                        + "\", so it stays silent. Every browser plays MP3 and WAV at 44,100 Hz.");
            }
            user.accept(samples);
        };
        Int8Array bytes = Int8Array.copyFromJavaArray(excerpt.bytes());
        if (sound.encoding() == SoundData.Encoding.PCM_16) {
            convert(bytes, sound.channels(), sound.sampleRate(), done);
        } else {
            // Some MP3 decoders drop their delay, or packets that lack their beginning, so the count is from the end.
            int expected = sound.encoding() == SoundData.Encoding.MP3 ? excerpt.decodedFrames() : 0;
            decode(bytes, sound.sampleRate(), excerpt.skip(), excerpt.frames(), expected, done);
        }
    }

    @JSBody(
            params = {"bytes", "channels", "rate", "done"},
            script = """
                var frames = bytes.length / 2 / channels;
                var samples = new Int16Array(bytes.buffer, 0, frames * channels);
                var buffer = null;
                try {
                  buffer = new AudioBuffer({length: frames, numberOfChannels: channels, sampleRate: rate});
                } catch (unsupportedRate) {}
                for (var channel = 0; buffer && channel < channels; channel++) {
                  var out = buffer.getChannelData(channel);
                  for (var i = 0; i < frames; i++) out[i] = samples[i * channels + channel] / 32768;
                }
                done(buffer);
                """)
    private static native void convert(Int8Array bytes, int channels, int rate, Outcome done);

    /** A context of the file's own rate does not resample it, which would blur where the wanted frames lie. */
    @JSBody(
            params = {"bytes", "rate", "skip", "frames", "expected", "done"},
            script = """
                Promise.resolve().then(function() {
                  return new OfflineAudioContext(1, 1, rate).decodeAudioData(bytes.slice().buffer);
                }).then(function(all) {
                  var from = Math.max(0, skip - Math.max(0, expected - all.length));
                  var wanted = new AudioBuffer({length: frames, numberOfChannels: all.numberOfChannels, sampleRate: rate});
                  for (var channel = 0; channel < all.numberOfChannels; channel++) {
                    wanted.copyToChannel(all.getChannelData(channel).subarray(from, from + frames), channel);
                  }
                  return wanted;
                }).then(done, function() { done(null); });
                """)
    private static native void decode(Int8Array bytes, int rate, int skip, int frames, int expected, Outcome done);

    @JSFunctor
    private interface Outcome extends JSObject {
        void accept(@Nullable AudioBuffer buffer);
    }
}
