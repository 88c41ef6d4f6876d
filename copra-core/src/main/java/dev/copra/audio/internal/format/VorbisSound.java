package dev.copra.audio.internal.format;

import static dev.copra.audio.internal.format.SoundFile.fault;

import dev.copra.math.internal.IntList;
import dev.copra.platform.internal.SoundData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** An Ogg Vorbis file. It knows the frame at which each packet ends, so it can be cut anywhere. */
final class VorbisSound implements SoundData {
    // The packets, by number.
    private static final int IDENTIFICATION = 0;
    private static final int SETUP = 2;
    private static final int FIRST_AUDIO = 3;

    private static final int IDENTIFICATION_LENGTH = 30;
    // Stands in for the file's own, which may hold a large picture.
    private static final byte[] NO_COMMENTS = {3, 'v', 'o', 'r', 'b', 'i', 's', 1, 0, 0, 0, '-', 0, 0, 0, 0, 1};

    private final OggPackets packets;
    private final int channels;
    private final int sampleRate;
    // How many frames a decoder has yielded after each audio packet. The first yields none.
    private final IntList decodedAfter = new IntList();
    private final int lead;
    private final int frames;

    private VorbisSound(OggPackets packets, int start, int end) throws IOException {
        this.packets = packets;
        if (packets.count() < FIRST_AUDIO + 2 || packets.length(IDENTIFICATION) < IDENTIFICATION_LENGTH) {
            throw fault(end, "it ends before any sound");
        }
        ByteBuffer identification = ByteBuffer.wrap(packets.bytes).order(ByteOrder.LITTLE_ENDIAN);
        channels = identification.get(11) & 255;
        sampleRate = identification.getInt(12);
        SoundFile.checkFormat(start, channels, sampleRate);
        int shortBlock = 1 << (identification.get(28) & 15);
        int longBlock = 1 << ((identification.get(28) >> 4) & 15);
        if (shortBlock < 64 || shortBlock > longBlock || longBlock > 8192) {
            throw fault(start, "its Vorbis block sizes are " + shortBlock + " and " + longBlock);
        }
        int decoded = measurePackets(shortBlock, longBlock);

        // A stream cut from a longer one starts at a position above zero, or below it to drop its first frames.
        long origin = packets.earlyPacket < 0
                ? 0
                : packets.earlyPosition - decodedAfter.get(packets.earlyPacket - FIRST_AUDIO);
        long last = Math.min(decoded, packets.endPosition - origin);
        if (origin < -decoded || last <= Math.max(0, -origin)) {
            throw fault(end, "it ends before any sound");
        }
        lead = (int) Math.max(0, -origin);
        frames = (int) last - lead;
    }

    static SoundData read(ByteBuffer file, int start) throws IOException {
        return new VorbisSound(new OggPackets(file, start), start, file.limit());
    }

    @Override
    public Encoding encoding() {
        return Encoding.OGG_VORBIS;
    }

    @Override
    public int channels() {
        return channels;
    }

    @Override
    public int sampleRate() {
        return sampleRate;
    }

    @Override
    public int frames() {
        return frames;
    }

    @Override
    public int byteCount() {
        return packets.bytes.length;
    }

    @Override
    public Excerpt excerpt(int firstFrame, int count) {
        int wanted = lead + firstFrame;
        // One more than is needed, since decoders differ on how much of the last packet they yield.
        int to = Math.min(decodedAfter.size() - 1, lastPacketBefore(wanted + count - 1) + 2);
        int from = Math.max(0, Math.min(lastPacketBefore(wanted), to - 2));
        int origin = decodedAfter.get(from);

        OggWriter file = new OggWriter();
        copy(IDENTIFICATION, file, 0);
        file.endPage();
        file.add(NO_COMMENTS, 0, NO_COMMENTS.length, 0);
        copy(SETUP, file, 0);
        file.endPage();
        for (int packet = from; packet <= to; packet++) {
            copy(FIRST_AUDIO + packet, file, decodedAfter.get(packet) - origin);
            // If the first page of sound is also the last, Chromium takes part of the end for padding.
            if (packet == from + 1 && packet < to) {
                file.endPage();
            }
        }
        return new Excerpt(file.finish(), wanted - origin, count, decodedAfter.get(to) - origin);
    }

    /** Returns the last audio packet that yields only frames before this one. */
    private int lastPacketBefore(int frame) {
        int found = Arrays.binarySearch(decodedAfter.array(), 0, decodedAfter.size(), frame);
        return found >= 0 ? found : -found - 2;
    }

    private void copy(int packet, OggWriter file, int position) {
        file.add(packets.bytes, packets.start(packet), packets.length(packet), position);
    }

    private int measurePackets(int shortBlock, int longBlock) throws IOException {
        boolean[] longModes = VorbisSetup.longModes(packets, SETUP, channels);
        int modeMask = (1 << VorbisSetup.bitsFor(longModes.length - 1)) - 1;
        int decoded = 0;
        int previous = 0;
        for (int packet = FIRST_AUDIO; packet < packets.count(); packet++) {
            int head = packets.bytes[packets.start(packet)];
            int mode = (head >> 1) & modeMask;
            if ((head & 1) != 0 || mode >= longModes.length) {
                throw fault(packets.setupPage, "Vorbis packet " + packet + ", which follows this page, is not sound");
            }
            int block = longModes[mode] ? longBlock : shortBlock;
            // Blocks overlap by half, and a packet yields the frames from the middle of the one before to its own.
            decoded = SoundFile.checkLength(packets.setupPage, decoded + (previous == 0 ? 0L : (previous + block) / 4));
            decodedAfter.add(decoded);
            previous = block;
        }
        return decoded;
    }
}
