package dev.copra.assets.internal.formats;

import dev.copra.math.internal.Limit;
import dev.copra.platform.internal.LegacyText;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Works out a file's encoding: from a byte-order mark, the zeros of UTF-16, or an XML declaration; else UTF-8. */
public final class TextDecoder {
    private static final int SAMPLE_BYTES = 256;
    private static final String REMEDY = " Save the file as UTF-8.";

    private TextDecoder() {}

    /** Decodes a file, trying {@code fallback} if it declares nothing else and is not UTF-8. */
    public static Document decode(Origin origin, byte[] file, LegacyText legacy, @Nullable String fallback) {
        if (!Limit.TEXT.allows(file.length)) {
            throw origin.error("it is larger than " + Limit.TEXT + ". Split it up.");
        }
        if (startsWith(file, 0xff, 0xfe, 0, 0) || startsWith(file, 0, 0, 0xfe, 0xff)) {
            throw origin.error("it is in UTF-32." + REMEDY);
        }
        if (startsWith(file, 0xff, 0xfe) || startsWith(file, 0xfe, 0xff)) {
            return utf16(origin, file, 2, file[0] == (byte) 0xfe);
        }
        boolean marked = startsWith(file, 0xef, 0xbb, 0xbf);
        int zeros = marked ? 0 : zeroBalance(file);
        if (zeros != 0) {
            return utf16(origin, file, 0, zeros > 0);
        }
        String declared = marked ? null : declaredEncoding(file);
        ByteBuffer in = ByteBuffer.wrap(file, marked ? 3 : 0, file.length - (marked ? 3 : 0));
        CharBuffer out = CharBuffer.allocate(file.length + 1);
        boolean isUtf8 =
                !StandardCharsets.UTF_8.newDecoder().decode(in, out, true).isError() && !in.hasRemaining();
        if (declared != null && !(isUtf8 && out.position() == file.length)) {
            try {
                return legacy(origin, file, legacy, declared);
            } catch (IOException e) {
                // An editor that converts a file to UTF-8 leaves its declaration as it was.
                if (!isUtf8) {
                    throw origin.error(
                            "it declares the encoding " + Origin.quote(declared)
                                    + ", which is unknown or is not the one it is in." + REMEDY,
                            e);
                }
            }
        }
        Document decoded = new Document(origin, out.array(), out.position());
        if (isUtf8) {
            return decoded;
        }
        if (fallback == null) {
            throw decoded.error(decoded.length, "byte " + in.position() + " is not UTF-8." + REMEDY);
        }
        try {
            return legacy(origin, file, legacy, fallback);
        } catch (IOException e) {
            throw origin.error("it is neither UTF-8 nor " + fallback + "." + REMEDY, e);
        }
    }

    /** Returns the first character that is not white space if it is ASCII, in any encoding, and otherwise zero. */
    public static char firstCharacter(byte[] file) {
        boolean utf16 = startsWith(file, 0xff, 0xfe) || startsWith(file, 0xfe, 0xff);
        for (int i = startsWith(file, 0xef, 0xbb, 0xbf) ? 3 : utf16 ? 2 : 0; i < file.length; i++) {
            if (file[i] < 0 || file[i] > ' ') {
                return (char) Math.max(0, file[i]);
            }
        }
        return 0;
    }

    private static Document legacy(Origin origin, byte[] file, LegacyText legacy, String encoding) throws IOException {
        String name = encoding.toLowerCase(Locale.ROOT);
        char[] chars;
        if (name.equals("iso-8859-1") || name.equals("latin1")) {
            // Browsers would read these as windows-1252, and Java would not.
            chars = new char[file.length];
            for (int i = 0; i < file.length; i++) {
                chars[i] = (char) (file[i] & 0xff);
            }
        } else {
            // Files that say GB2312 are often GBK. GB18030 holds both, and is what browsers use for all three.
            boolean chinese = name.equals("gbk") || name.equals("gb2312") || name.equals("cp936");
            chars = legacy.decode(file, chinese ? "GB18030" : encoding).toCharArray();
        }
        return new Document(origin, chars, chars.length);
    }

    private static Document utf16(Origin origin, byte[] file, int start, boolean bigEndian) {
        if (file.length % 2 != 0) {
            throw origin.error("it is UTF-16 but ends in half a character. It may have been cut short.");
        }
        int length = (file.length - start) / 2;
        char[] chars = new char[length + 1];
        int high = bigEndian ? start : start + 1;
        int low = bigEndian ? start + 1 : start;
        for (int i = 0; i < length; i++) {
            chars[i] = (char) (file[high + i * 2] << 8 | file[low + i * 2] & 0xff);
        }
        return new Document(origin, chars, length);
    }

    /**
     * Returns a positive number for big-endian UTF-16, a negative one for little-endian, and otherwise zero. ASCII
     * characters give it away, by the side of each pair of bytes on which their zeros fall.
     */
    private static int zeroBalance(byte[] file) {
        int end = file.length;
        while (end > 0 && file[end - 1] == 0) {
            end--;
        }
        int balance = 0;
        for (int i = 0; i < Math.min(end, SAMPLE_BYTES); i++) {
            if (file[i] == 0) {
                balance += i % 2 == 0 ? 1 : -1;
            }
        }
        return balance;
    }

    /** Returns the encoding in an XML declaration, unless it is a form of Unicode, which the bytes show better. */
    private static @Nullable String declaredEncoding(byte[] file) {
        String head = new String(file, 0, Math.min(file.length, SAMPLE_BYTES), StandardCharsets.ISO_8859_1).trim();
        int end = head.indexOf("?>");
        int attribute = head.indexOf("encoding");
        if (!head.startsWith("<?xml") || attribute < 0 || attribute > end) {
            return null;
        }
        String[] pieces = head.substring(attribute, end).replace('\'', '"').split("\"", -1);
        boolean named = pieces.length > 2 && !pieces[1].isEmpty();
        return named && !pieces[1].toLowerCase(Locale.ROOT).startsWith("utf") ? pieces[1] : null;
    }

    private static boolean startsWith(byte[] file, int... bytes) {
        for (int i = 0; i < bytes.length; i++) {
            if (i >= file.length || file[i] != (byte) bytes[i]) {
                return false;
            }
        }
        return true;
    }
}
