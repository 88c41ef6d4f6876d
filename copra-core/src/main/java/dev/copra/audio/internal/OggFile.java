package dev.copra.audio.internal;

import static dev.copra.audio.internal.SoundFile.fault;
import static dev.copra.audio.internal.SoundFile.hasTag;

import dev.copra.platform.SoundData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Checks every page of an Ogg Vorbis file and reads its length. Decoding is left to the device. */
final class OggFile {
    // Offsets in a page's header.
    private static final int FLAGS = 5;
    private static final int POSITION = 6;
    private static final int CHECKSUM = 22;
    private static final int SEGMENT_COUNT = 26;
    private static final int SEGMENTS = 27;

    private static final int LAST_PAGE = 4;
    private static final int IDENTIFICATION_LENGTH = 30;
    private static final int POLYNOMIAL = 0x04C11DB7;

    private OggFile() {}

    static SoundData read(byte[] content) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN);
        int[] checksumTable = checksumTable();
        int end = checkPage(file, 0, checksumTable);
        int header = SEGMENTS + (file.get(SEGMENT_COUNT) & 255);
        if (end - header < IDENTIFICATION_LENGTH || !hasTag(file, header, "\1vorbis")) {
            throw fault("it is an Ogg file that does not hold Vorbis");
        }
        int channels = file.get(header + 11) & 255;
        int sampleRate = file.getInt(header + 12);
        SoundFile.checkFormat(channels, sampleRate);

        // Some encoders never flag the last page, and some taggers add bytes after it.
        int page = 0;
        while ((file.get(page + FLAGS) & LAST_PAGE) == 0 && end < file.limit()) {
            page = end;
            end = checkPage(file, page, checksumTable);
        }
        long frames = file.getLong(page + POSITION);
        if (frames <= 0) {
            throw fault("it ends before any sound");
        }
        return new SoundData(SoundData.Encoding.OGG_VORBIS, content, channels, sampleRate, frames);
    }

    /** Returns where the page ends. */
    private static int checkPage(ByteBuffer file, int page, int[] checksumTable) throws IOException {
        requireLength(file, page + SEGMENTS);
        int body = page + SEGMENTS + (file.get(page + SEGMENT_COUNT) & 255);
        requireLength(file, body);
        int end = body;
        for (int segment = page + SEGMENTS; segment < body; segment++) {
            end += file.get(segment) & 255;
        }
        requireLength(file, end);

        int checksum = 0;
        for (int i = page; i < end; i++) {
            boolean inChecksumField = i >= page + CHECKSUM && i < page + SEGMENT_COUNT;
            int value = inChecksumField ? 0 : file.get(i) & 255;
            checksum = (checksum << 8) ^ checksumTable[(checksum >>> 24) ^ value];
        }
        if (!hasTag(file, page, "OggS") || checksum != file.getInt(page + CHECKSUM)) {
            throw fault("the page at byte " + page + " is damaged");
        }
        return end;
    }

    private static void requireLength(ByteBuffer file, int length) throws IOException {
        if (length > file.limit()) {
            throw fault("it is cut short at byte " + file.limit());
        }
    }

    /** Ogg shifts the other way from {@link java.util.zip.CRC32}, so that class is no use here. */
    private static int[] checksumTable() {
        int[] table = new int[256];
        for (int value = 0; value < table.length; value++) {
            int remainder = value << 24;
            for (int bit = 0; bit < 8; bit++) {
                remainder = (remainder << 1) ^ (remainder < 0 ? POLYNOMIAL : 0);
            }
            table[value] = remainder;
        }
        return table;
    }
}
