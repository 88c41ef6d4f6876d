package dev.copra.platform.internal;

/**
 * Cuts a playing sound into the pieces that a device decodes one after another. The first is short, so that the sound
 * starts soon. In a loop, the piece after the sound's last begins with its first frame.
 */
public final class SoundStream {
    /** How much a device keeps decoded, in seconds of playing. It is how long a stall may last unheard. */
    public static final int SECONDS_AHEAD = 8;

    /** A sound no longer than this is not worth streaming. */
    public static final int SHORTEST_SECONDS = 1;

    private static final int LONGEST_PIECE_SECONDS = 4;

    private final SoundData sound;
    private final boolean looping;
    private int nextFrame;
    private int pieceFrames;

    public SoundStream(SoundData sound, int firstFrame, boolean looping) {
        this.sound = sound;
        this.looping = looping;
        nextFrame = firstFrame;
        pieceFrames = (sound.sampleRate() + 1) / 2;
    }

    public boolean hasNext() {
        return looping || nextFrame < sound.frames();
    }

    public SoundData.Excerpt next() {
        int first = nextFrame % sound.frames();
        int left = sound.frames() - first;
        // A scrap at the end would cost a decoder as much to start on as a whole piece.
        int count = left < pieceFrames + pieceFrames / 2 ? left : pieceFrames;
        nextFrame = first + count;
        pieceFrames = Math.min(2 * pieceFrames, LONGEST_PIECE_SECONDS * sound.sampleRate());
        return sound.excerpt(first, count);
    }
}
