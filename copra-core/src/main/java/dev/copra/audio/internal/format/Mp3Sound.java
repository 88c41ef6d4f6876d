package dev.copra.audio.internal.format;

import static dev.copra.audio.internal.format.SoundFile.fault;
import static dev.copra.audio.internal.format.SoundFile.hasTag;

import dev.copra.math.internal.IntList;
import dev.copra.platform.internal.SoundData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * An MP3 file, without the silence that its encoder added at each end if it says how much that was. A <i>packet</i>
 * here is what MP3 calls a frame.
 */
@SuppressWarnings("ByteBufferBackingArray") // The buffer wraps the whole file.
final class Mp3Sound implements SoundData {
    // Every decoder's output lags its input by this many frames.
    private static final int DECODER_DELAY = 529;
    // A packet's data may begin this far back, in the packets before it.
    private static final int RESERVOIR_BYTES = 511;
    private static final int CHECKSUM_BYTES = 2;
    // A packet's samples overlap those of the two before.
    private static final int OVERLAP_PACKETS = 2;
    // Decoders that guess the format want to see a few.
    private static final int FEWEST_PACKETS = 6;
    private static final int VBRI_OFFSET = 36;
    // The sizes of the optional fields in a Xing header: packets, bytes, seek table, quality.
    private static final int[] XING_FIELDS = {4, 4, 100, 4};
    private static final int GAPS_OFFSET = 21;

    private final ByteBuffer file;
    private final IntList offsets;
    private final int header;
    private int firstPacket;
    private int delay;
    private int padding;
    private int frames;

    private Mp3Sound(ByteBuffer file, IntList offsets) {
        this.file = file;
        this.offsets = offsets;
        header = file.getInt(offsets.get(0));
    }

    static SoundData read(byte[] content, int start, int end) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(content, 0, end);
        Mp3Sound sound = new Mp3Sound(file, Mp3Frames.find(file, start));
        sound.readSummary();
        long decoded = (long) (sound.offsets.size() - sound.firstPacket) * Mp3Header.samples(sound.header);
        sound.frames = SoundFile.checkLength(start, decoded - sound.delay - Math.max(sound.padding, DECODER_DELAY));
        if (sound.frames <= 0) {
            throw fault(end, "it ends before any sound");
        }
        return sound;
    }

    @Override
    public Encoding encoding() {
        return Encoding.MP3;
    }

    @Override
    public int channels() {
        return Mp3Header.channels(header);
    }

    @Override
    public int sampleRate() {
        return Mp3Header.sampleRate(header);
    }

    @Override
    public int frames() {
        return frames;
    }

    @Override
    public int byteCount() {
        return file.capacity();
    }

    @Override
    public Excerpt excerpt(int firstFrame, int count) {
        int size = Mp3Header.samples(header);
        int wanted = firstPacket * size + delay + DECODER_DELAY + firstFrame;
        int from = Math.max(firstPacket, wanted / size - OVERLAP_PACKETS);
        for (int reservoir = 0; reservoir < RESERVOIR_BYTES && from > firstPacket; ) {
            reservoir += length(--from) - Mp3Header.preamble(header) - CHECKSUM_BYTES;
        }
        int to = Math.min(offsets.size(), Math.max((wanted + count - 1) / size + 2, from + FEWEST_PACKETS));
        from = Math.max(firstPacket, Math.min(from, to - FEWEST_PACKETS));

        ByteArrayOutputStream packets = new ByteArrayOutputStream();
        for (int packet = from; packet < to; packet++) {
            packets.write(file.array(), offsets.get(packet), length(packet));
        }
        return new Excerpt(packets.toByteArray(), wanted - from * size, count, (to - from) * size);
    }

    private int length(int packet) {
        return Mp3Header.length(file.getInt(offsets.get(packet)));
    }

    /** An encoder may start with a packet that holds no sound, but facts about the rest. */
    private void readSummary() throws IOException {
        int end = offsets.get(0) + length(0);
        int at = offsets.get(0) + Mp3Header.preamble(header);
        if (hasTag(file, offsets.get(0) + VBRI_OFFSET, "VBRI")) {
            firstPacket = 1;
        } else if (end - at >= 12 && (hasTag(file, at, "Xing") || hasTag(file, at, "Info"))) {
            firstPacket = 1;
            int present = file.getInt(at + 4);
            at += 8;
            // Encoders differ on whether the summary counts itself.
            if ((present & 1) != 0 && file.getInt(at) > offsets.size()) {
                throw fault(
                        file.limit(),
                        "it is cut short or damaged, with " + (offsets.size() - 1) + " of its " + file.getInt(at)
                                + " MP3 frames there");
            }
            for (int field = 0; field < XING_FIELDS.length; field++) {
                at += ((present >> field) & 1) * XING_FIELDS[field];
            }
            // LAME's extension starts with the encoder's name, and others have taken it up.
            if (end - at >= GAPS_OFFSET + 3 && file.get(at) != 0) {
                int gaps = file.getInt(at + GAPS_OFFSET - 1);
                delay = (gaps >> 12) & 0xFFF;
                padding = gaps & 0xFFF;
            }
        }
    }
}
