package dev.copra.web.internal;

import dev.copra.platform.SoundData;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.webaudio.AudioBuffer;

/** A sound's samples, at its own rate. Those of a WAV are ready at once; the browser decodes Ogg in the background. */
final class DecodedSound {
    private final String path;
    private final Consumer<String> warnings;
    private final List<Runnable> waiting = new ArrayList<>();
    private @Nullable AudioBuffer buffer;
    private boolean failed;

    DecodedSound(String path, SoundData sound, Consumer<String> warnings) {
        this.path = path;
        this.warnings = warnings;
        Int8Array bytes = Int8Array.copyFromJavaArray(sound.bytes());
        try {
            if (sound.encoding() == SoundData.Encoding.OGG_VORBIS) {
                decode(bytes, sound.sampleRate(), this::decoded);
            } else if (sound.seconds() > 0) {
                buffer = fromPcm(bytes, sound.channels(), sound.sampleRate());
            } else {
                failed = true;
            }
        } catch (RuntimeException unsupportedRate) {
            decoded(null);
        }
    }

    /** Hands over the samples as soon as there are any, which may be now or never. */
    void whenReady(Consumer<AudioBuffer> user) {
        if (buffer != null) {
            user.accept(buffer);
        } else if (!failed) {
            waiting.add(() -> whenReady(user));
        }
    }

    private void decoded(@Nullable AudioBuffer result) {
        buffer = result;
        failed = result == null;
        if (failed) {
            warnings.accept("This browser cannot decode the sound \"" + path
                    + "\", so it stays silent. Every browser plays a WAV at 44,100 Hz.");
        }
        waiting.forEach(Runnable::run);
        waiting.clear();
    }

    @JSBody(
            params = {"bytes", "channels", "rate"},
            script = """
                var frames = Math.floor(bytes.length / 2 / channels);
                var samples = new Int16Array(bytes.buffer, 0, frames * channels);
                var buffer = new AudioBuffer({length: frames, numberOfChannels: channels, sampleRate: rate});
                for (var channel = 0; channel < channels; channel++) {
                  var out = buffer.getChannelData(channel);
                  for (var i = 0; i < frames; i++) out[i] = samples[i * channels + channel] / 32768;
                }
                return buffer;
                """)
    private static native AudioBuffer fromPcm(Int8Array bytes, int channels, int rate);

    /** A context of the file's own rate does not resample it, which would leave a click where a loop joins. */
    @JSBody(
            params = {"bytes", "rate", "done"},
            script = """
                var context = new OfflineAudioContext(1, 1, rate);
                context.decodeAudioData(bytes.slice().buffer).then(done, function() { done(null); });
                """)
    private static native void decode(Int8Array bytes, int rate, Outcome done);

    @JSFunctor
    private interface Outcome extends JSObject {
        void accept(@Nullable AudioBuffer buffer);
    }
}
