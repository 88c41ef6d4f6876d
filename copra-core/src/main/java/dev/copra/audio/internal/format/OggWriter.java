package dev.copra.audio.internal.format;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Frames packets as an Ogg file. */
final class OggWriter {
    // Small pages, as encoders write them.
    private static final int USUAL_PAGE_BYTES = 4096;
    private static final int NO_POSITION = -1;

    private final ByteArrayOutputStream file = new ByteArrayOutputStream();
    private final ByteArrayOutputStream segments = new ByteArrayOutputStream();
    private final ByteArrayOutputStream body = new ByteArrayOutputStream();
    private int flags = OggPage.FIRST;
    private int sequence;
    private int position = NO_POSITION;

    /** Adds a packet, by whose end a decoder has yielded {@code frames}. */
    void add(byte[] bytes, int start, int length, int frames) {
        if (body.size() >= USUAL_PAGE_BYTES || segments.size() + length / OggPage.FULL >= OggPage.FULL) {
            endPage();
        }
        for (int done = 0; done <= length; done += OggPage.FULL) {
            if (segments.size() == OggPage.FULL) {
                endPage();
                flags = OggPage.CONTINUES;
            }
            int part = Math.min(OggPage.FULL, length - done);
            segments.write(part);
            body.write(bytes, start + done, part);
        }
        position = frames;
    }

    void endPage() {
        if (segments.size() == 0) {
            return;
        }
        ByteBuffer page = ByteBuffer.allocate(OggPage.SEGMENTS + segments.size() + body.size())
                .order(ByteOrder.LITTLE_ENDIAN);
        page.put(new byte[] {'O', 'g', 'g', 'S', 0, (byte) flags}).putLong(position);
        page.putInt(1).putInt(sequence++).putInt(0);
        page.put((byte) segments.size()).put(segments.toByteArray()).put(body.toByteArray());
        page.putInt(OggPage.CHECKSUM, OggPage.checksum(page.array(), 0, page.capacity()));
        file.write(page.array(), 0, page.capacity());
        segments.reset();
        body.reset();
        flags = 0;
        position = NO_POSITION;
    }

    byte[] finish() {
        flags |= OggPage.LAST;
        endPage();
        return file.toByteArray();
    }
}
