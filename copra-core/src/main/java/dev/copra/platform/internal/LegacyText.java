package dev.copra.platform.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;

/** Decodes the encodings that came before Unicode, whose tables are too large for a game to carry. */
public interface LegacyText {
    /**
     * Decodes a whole file. Any thread may call it.
     *
     * @param encoding a name such as {@code GB18030}, {@code Shift_JIS} or {@code windows-1252}
     * @throws IOException if the encoding is unknown or the bytes are not in it
     */
    String decode(byte[] file, String encoding) throws IOException;

    /** Returns the Java runtime's decoders, which in a browser know only Unicode. */
    static LegacyText ofRuntime() {
        return (file, encoding) -> {
            try {
                return Charset.forName(encoding)
                        .newDecoder()
                        .decode(ByteBuffer.wrap(file))
                        .toString();
            } catch (IllegalArgumentException | CharacterCodingException e) {
                throw new IOException(e);
            }
        };
    }
}
