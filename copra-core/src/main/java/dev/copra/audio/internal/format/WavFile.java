package dev.copra.audio.internal.format;

import static dev.copra.audio.internal.format.SoundFile.fault;
import static dev.copra.audio.internal.format.SoundFile.hasTag;

import dev.copra.audio.internal.format.PlainSamples.Kind;
import dev.copra.platform.internal.SoundData;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Reads the chunks of a WAV file. */
@SuppressWarnings("ByteBufferBackingArray") // The buffer wraps the whole file.
final class WavFile {
    static final int IMA_ADPCM = 0x11;

    private static final int RIFF_HEADER = 12;
    private static final int CHUNK_HEADER = 8;

    private static final int INTEGER = 1;
    private static final int MICROSOFT_ADPCM = 2;
    private static final int FLOAT = 3;
    private static final int A_LAW = 6;
    private static final int MU_LAW = 7;
    private static final int MP3 = 0x55;
    private static final int EXTENSIBLE = 0xFFFE;

    // A recorder that writes to a pipe cannot go back for the length, and leaves this much or more.
    private static final int UNKNOWN_LENGTH = 0x7FFF_0000;

    private final ByteBuffer file;
    private @Nullable Chunk format;
    private @Nullable Chunk data;
    private long declaredFrames;

    private WavFile(ByteBuffer file) {
        this.file = file;
    }

    static SoundData read(ByteBuffer file, int start) throws IOException {
        WavFile wav = new WavFile(file);
        wav.findChunks(start + RIFF_HEADER);
        if (wav.format == null || wav.data == null) {
            throw fault(file.limit(), "it ends with no \"" + (wav.format == null ? "fmt" : "data") + "\" chunk");
        }
        return wav.sound(wav.format, wav.data);
    }

    /** Stops once it has what it needs, so whatever a tagger has added at the end does not matter. */
    private void findChunks(int first) throws IOException {
        int offset = first;
        while ((format == null || data == null) && offset <= file.limit() - CHUNK_HEADER) {
            int start = offset + CHUNK_HEADER;
            int length = file.getInt(offset + 4);
            boolean isData = hasTag(file, offset, "data");
            if (isData && (length < 0 || length >= UNKNOWN_LENGTH || (length == 0 && !isChunk(start)))) {
                length = file.limit() - start;
            }
            if (length < 0 || length > file.limit() - start) {
                throw fault(offset, "a chunk is cut short, with " + (file.limit() - start) + " of its bytes there");
            }
            if (isData) {
                data = new Chunk(start, length);
            } else if (hasTag(file, offset, "fmt ")) {
                format = new Chunk(start, length);
            } else if (hasTag(file, offset, "fact") && length >= 4) {
                declaredFrames = file.getInt(start);
            }
            offset = start + length;
            // A chunk of odd length is followed by a byte of padding, which some writers forget.
            if (length % 2 == 1 && (isChunk(offset + 1) || !isChunk(offset))) {
                offset++;
            }
        }
    }

    private boolean isChunk(int offset) {
        if (offset > file.limit() - CHUNK_HEADER) {
            return false;
        }
        for (int i = 0; i < 4; i++) {
            if (file.get(offset + i) < ' ') {
                return false;
            }
        }
        int length = file.getInt(offset + 4);
        return length >= 0 && length <= file.limit() - offset - CHUNK_HEADER;
    }

    private SoundData sound(Chunk fmt, Chunk samples) throws IOException {
        if (fmt.length() < 16) {
            throw fault(fmt.start(), "its format chunk is too short");
        }
        int encoding = file.getChar(fmt.start());
        if (encoding == EXTENSIBLE && fmt.length() >= 26) {
            encoding = file.getChar(fmt.start() + 24);
        }
        int end = samples.start() + samples.length();
        if (encoding == MP3) {
            return Mp3Sound.read(file.array(), samples.start(), end);
        }
        int channels = file.getChar(fmt.start() + 2);
        int sampleRate = file.getInt(fmt.start() + 4);
        SoundFile.checkFormat(fmt.start(), channels, sampleRate);

        WavCodec codec = codec(fmt, encoding, channels);
        int blockFrames = codec.framesIn(codec.blockBytes());
        if (blockFrames == 0) {
            throw fault(fmt.start(), "its blocks of " + codec.blockBytes() + " bytes are too small");
        }
        long frames = (long) (samples.length() / codec.blockBytes()) * blockFrames
                + codec.framesIn(samples.length() % codec.blockBytes());
        // ADPCM pads its last block, and says elsewhere where the sound ends. Some writers get that number wrong.
        if (declaredFrames > 0 && declaredFrames < frames && frames - declaredFrames < blockFrames) {
            frames = declaredFrames;
        }
        int length = SoundFile.checkLength(samples.start(), frames);
        return new PcmSound(file, samples.start(), end, codec, channels, sampleRate, length);
    }

    private WavCodec codec(Chunk fmt, int encoding, int channels) throws IOException {
        int blockBytes = file.getChar(fmt.start() + 12);
        int bits = file.getChar(fmt.start() + 14);
        if (encoding == INTEGER && bits >= 1 && bits <= 32) {
            return new PlainSamples(Kind.INTEGER, (bits + 7) / 8, channels);
        }
        if (encoding == FLOAT && (bits == 32 || bits == 64)) {
            return new PlainSamples(Kind.FLOAT, bits / 8, channels);
        }
        if ((encoding == A_LAW || encoding == MU_LAW) && bits == 8) {
            return new PlainSamples(encoding == A_LAW ? Kind.A_LAW : Kind.MU_LAW, 1, channels);
        }
        if (encoding == IMA_ADPCM && bits == 4) {
            return new ImaAdpcm(blockBytes, channels);
        }
        if (encoding == MICROSOFT_ADPCM && bits == 4) {
            return new MicrosoftAdpcm(blockBytes, channels, weights(fmt));
        }
        throw fault(fmt.start(), "it uses WAV encoding " + encoding + " with " + bits + " bits a sample");
    }

    private int[] weights(Chunk fmt) {
        int table = 22;
        if (file.getChar(fmt.start()) == EXTENSIBLE || fmt.length() < table) {
            return new int[0];
        }
        int[] weights = new int[2 * Math.min(file.getChar(fmt.start() + table - 2), (fmt.length() - table) / 4)];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = file.getShort(fmt.start() + table + 2 * i);
        }
        return weights;
    }

    private record Chunk(int start, int length) {}
}
