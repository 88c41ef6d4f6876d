package dev.copra.audio.internal.format;

import static dev.copra.audio.internal.format.SoundFile.fault;
import static dev.copra.audio.internal.format.SoundFile.hasTag;

import dev.copra.math.internal.IntList;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Finds the frames of an MP3 file. They are counted one by one, since a variable bit rate makes the size no guide. */
@SuppressWarnings("ByteBufferBackingArray") // The buffer wraps the whole file.
final class Mp3Frames {
    // Any bytes may look like one header, but hardly like this many in a row, each where the one before says.
    private static final int CONVINCING_RUN = 4;

    private final ByteBuffer file;
    private final IntList offsets = new IntList();

    private Mp3Frames(ByteBuffer file) {
        this.file = file;
    }

    /** Returns the offset of each whole frame, of which there is at least one. Tags and junk are passed over. */
    static IntList find(ByteBuffer file, int start) throws IOException {
        Mp3Frames frames = new Mp3Frames(file);
        frames.scan(start);
        if (frames.offsets.size() == 0) {
            throw fault(start, frames.describeWhatIsAt(start));
        }
        return frames.offsets;
    }

    private void scan(int start) throws IOException {
        boolean inStep = false;
        int at = start;
        while (at <= file.limit() - Mp3Header.BYTES) {
            int afterTags = inStep ? Id3.skip(file.array(), at) : at;
            if (afterTags != at) {
                at = afterTags;
            } else if (inStep ? isWholeFrame(at) && hasTheFirstFormat(at) : startsARun(at)) {
                if (offsets.size() > 0 && !hasTheFirstFormat(at)) {
                    throw fault(at, "its sample rate or its number of channels changes");
                }
                offsets.add(at);
                at += Mp3Header.length(file.getInt(at));
                inStep = true;
            } else {
                at += inStep ? 0 : 1;
                inStep = false;
            }
        }
    }

    private boolean isWholeFrame(int at) {
        return at <= file.limit() - Mp3Header.BYTES
                && Mp3Header.isPlayable(file.getInt(at))
                && Mp3Header.length(file.getInt(at)) <= file.limit() - at;
    }

    private boolean hasTheFirstFormat(int at) {
        return Mp3Header.sameFormat(file.getInt(at), file.getInt(offsets.get(0)));
    }

    private boolean startsARun(int first) {
        int at = first;
        for (int count = 0; count < CONVINCING_RUN; count++) {
            if (!isWholeFrame(at) || !Mp3Header.sameFormat(file.getInt(at), file.getInt(first))) {
                // A very short sound has fewer frames.
                return count > 0 && (at == file.limit() || hasTag(file, at, "TAG") || hasTag(file, at, "APETAGEX"));
            }
            at += Mp3Header.length(file.getInt(at));
        }
        return true;
    }

    private String describeWhatIsAt(int start) {
        int header = start <= file.limit() - Mp3Header.BYTES ? file.getInt(start) : 0;
        if (!Mp3Header.isMpeg(header)) {
            return start == file.limit() ? "it ends before any sound" : "it is not WAV, Ogg Vorbis or MP3";
        }
        if (Mp3Header.layer(header) != 3) {
            return "it is MPEG audio of layer " + Mp3Header.layer(header) + ", which is not supported";
        }
        return Mp3Header.isPlayable(header)
                ? "its MP3 frames are cut short or damaged"
                : "it is MP3 with a free bit rate, which is not supported";
    }
}
