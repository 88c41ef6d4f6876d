package dev.copra.desktop.internal.services;

import static org.lwjgl.openal.AL10.*;

import dev.copra.platform.internal.SoundData;
import dev.copra.platform.internal.SoundStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Keeps a source's queue some seconds ahead of what is heard. The game thread has no part in it. */
final class OpenAlStream implements OpenAlVoice.Feed {
    private final OpenAlAudio audio;
    private final SoundData sound;
    // The decoder's thread has this while a piece is being decoded, and the audio thread otherwise.
    private final SoundStream pieces;
    private final ArrayDeque<Piece> queue = new ArrayDeque<>();
    private @Nullable Future<short[]> decoding;
    private int queuedFrames;
    // The frame of the sound with which the queue starts.
    private int headFrame;

    OpenAlStream(OpenAlAudio audio, SoundData sound, SoundStream pieces, int firstFrame) {
        this.audio = audio;
        this.sound = sound;
        this.pieces = pieces;
        headFrame = firstFrame;
    }

    @Override
    public boolean supply(int source, float pitch) throws IOException {
        unqueue(source, alGetSourcei(source, AL_BUFFERS_PROCESSED));
        int earlier = queue.size();
        double wanted = SoundStream.SECONDS_AHEAD * Math.max(1.0, pitch) * sound.sampleRate();
        while (decoding == null ? pieces.hasNext() && queuedFrames < wanted : decoding.isDone()) {
            if (decoding == null) {
                decoding = audio.decoders.decodeNext(sound, pieces);
            } else {
                enqueue(source, Decoders.samplesOf(decoding));
                decoding = null;
            }
        }
        // Asked last, because a source that has run dry counts even the pieces just queued as played.
        if (alGetSourcei(source, AL_SOURCE_STATE) != AL_PLAYING) {
            unqueue(source, earlier);
            if (!queue.isEmpty()) {
                alSourcePlay(source);
            }
        }
        return !queue.isEmpty() || decoding != null || pieces.hasNext();
    }

    @Override
    public double seconds(int source) {
        int frame = headFrame + OpenAlAudio.framesPlayed(source, queuedFrames);
        return (double) (frame > sound.frames() ? frame % sound.frames() : frame) / sound.sampleRate();
    }

    @Override
    public void close() {
        if (decoding != null) {
            decoding.cancel(false);
        }
        while (!queue.isEmpty()) {
            dropHead();
        }
    }

    private void enqueue(int source, short[] samples) throws IOException {
        Piece piece = new Piece(audio.output().createBuffer(sound, samples), samples.length / sound.channels());
        alSourceQueueBuffers(source, piece.buffer());
        queue.add(piece);
        queuedFrames += piece.frames();
    }

    private void unqueue(int source, int played) {
        for (int i = 0; i < played; i++) {
            alSourceUnqueueBuffers(source);
            dropHead();
        }
    }

    private void dropHead() {
        Piece piece = queue.remove();
        audio.output().deleteBuffer(piece.buffer());
        queuedFrames -= piece.frames();
        headFrame = (headFrame + piece.frames()) % sound.frames();
    }

    private record Piece(int buffer, int frames) {}
}
