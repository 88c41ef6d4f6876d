package dev.copra.audio.internal.format;

import java.io.IOException;

/** ID3v2 tags, which hold titles and cover art. Their bytes may look like sound, so they are passed over whole. */
final class Id3 {
    private static final int HEADER = 10;
    private static final int HAS_FOOTER = 0x10;

    private Id3() {}

    /** Returns where the tags at {@code offset} end, which is {@code offset} if there are none. */
    static int skip(byte[] file, int offset) throws IOException {
        int at = offset;
        while (file.length - at >= HEADER && file[at] == 'I' && file[at + 1] == 'D' && file[at + 2] == '3') {
            int size = 0;
            for (int i = 6; i < HEADER; i++) {
                size = (size << 7) | (file[at + i] & 0x7F);
            }
            size += (file[at + 5] & HAS_FOOTER) == 0 ? HEADER : 2 * HEADER;
            if (size > file.length - at) {
                throw SoundFile.fault(at, "it is cut short in an ID3 tag");
            }
            at += size;
        }
        return at;
    }
}
