package dev.copra.audio.internal.format;

import static dev.copra.audio.internal.format.SoundFile.fault;
import static dev.copra.audio.internal.format.SoundFile.hasTag;

import dev.copra.math.internal.IntList;
import java.io.IOException;
import java.nio.ByteBuffer;

/** The packets of the first Vorbis stream in an Ogg file, taken out of their pages, each of which has been checked. */
@SuppressWarnings("ByteBufferBackingArray") // The buffer wraps the whole file.
final class OggPackets {
    private static final int VORBIS_HEADERS = 3;

    /** The packets, end to end. */
    final byte[] bytes;

    /** Where in the file the page starts on which the last header ends. */
    int setupPage;

    /** The last packet on the first page of sound, and that page's position in frames, if the stream goes on. */
    int earlyPacket = -1;

    long earlyPosition;

    /** The position in frames at which the stream ends. */
    long endPosition;

    private final IntList starts = new IntList();
    private int size;

    OggPackets(ByteBuffer file, int start) throws IOException {
        bytes = new byte[file.limit() - start];
        starts.add(0);
        int firstPage = findVorbis(file, start);
        int serial = file.getInt(firstPage + OggPage.SERIAL);
        int sequence = file.getInt(firstPage + OggPage.SEQUENCE);
        // Some encoders never flag the last page, and some taggers add bytes after it.
        boolean ended = false;
        for (int page = firstPage, end; !ended && page < file.limit() && !hasTag(file, page, "TAG"); page = end) {
            end = checkPage(file, page);
            if (file.getInt(page + OggPage.SERIAL) == serial) {
                if (file.getInt(page + OggPage.SEQUENCE) != sequence++) {
                    throw fault(page, "a page is missing");
                }
                ended = (file.get(page + OggPage.FLAGS) & OggPage.LAST) != 0;
                take(file, page, ended);
            }
        }
    }

    int count() {
        return starts.size() - 1;
    }

    int start(int packet) {
        return starts.get(packet);
    }

    int length(int packet) {
        return starts.get(packet + 1) - starts.get(packet);
    }

    private void take(ByteBuffer file, int page, boolean last) {
        int before = count();
        int body = body(file, page);
        for (int segment = page + OggPage.SEGMENTS, at = body; segment < body; segment++) {
            int length = file.get(segment) & 255;
            System.arraycopy(file.array(), at, bytes, size, length);
            at += length;
            size += length;
            // An empty packet means nothing, and decoders differ on it.
            if (length < OggPage.FULL && size > start(count())) {
                starts.add(size);
            }
        }
        if (before < VORBIS_HEADERS) {
            setupPage = page;
        }
        long position = file.getLong(page + OggPage.POSITION);
        if (count() > VORBIS_HEADERS && position != -1) {
            endPosition = position;
            if (earlyPacket < 0 && !last) {
                earlyPacket = count() - 1;
                earlyPosition = position;
            }
        }
    }

    /** The first page of every stream comes before any other page. */
    private static int findVorbis(ByteBuffer file, int start) throws IOException {
        int page = start;
        do {
            int end = checkPage(file, page);
            if (hasTag(file, body(file, page), "\1vorbis")) {
                return page;
            }
            page = end;
        } while (page + OggPage.FLAGS < file.limit() && (file.get(page + OggPage.FLAGS) & OggPage.FIRST) != 0);
        boolean opus = hasTag(file, body(file, start), "OpusHead");
        throw fault(start, "it is an Ogg file that holds " + (opus ? "Opus, not Vorbis" : "no Vorbis"));
    }

    /** Returns where the page ends. */
    private static int checkPage(ByteBuffer file, int page) throws IOException {
        requireLength(file, page, page + OggPage.SEGMENTS);
        if (!hasTag(file, page, "OggS")) {
            throw fault(page, "a page is damaged");
        }
        int body = body(file, page);
        requireLength(file, page, body);
        int end = body;
        for (int segment = page + OggPage.SEGMENTS; segment < body; segment++) {
            end += file.get(segment) & 255;
        }
        requireLength(file, page, end);
        if (OggPage.checksum(file.array(), page, end) != file.getInt(page + OggPage.CHECKSUM)) {
            throw fault(page, "a page is damaged");
        }
        return end;
    }

    private static int body(ByteBuffer file, int page) {
        return page + OggPage.SEGMENTS + (file.get(page + OggPage.SEGMENT_COUNT) & 255);
    }

    private static void requireLength(ByteBuffer file, int page, int length) throws IOException {
        if (length > file.limit()) {
            throw fault(page, "a page is cut short");
        }
    }
}
