package dev.copra.platform;

import java.io.IOException;

/** Turns picture files into pixels. */
public interface ImageDecoder {
    /**
     * Decodes the asset at {@code path}, whose content is {@code file}. A platform that can only decode asynchronously
     * does so while it fetches, and looks the result up by path.
     *
     * @throws IOException with the cause alone as its message; the caller names the file
     */
    Pixels decode(String path, byte[] file) throws IOException;
}
