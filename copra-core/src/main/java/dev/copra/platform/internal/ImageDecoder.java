package dev.copra.platform.internal;

import java.io.IOException;

/** A platform's own decoders of PNG, JPEG and WebP. The engine reads the other formats itself. */
public interface ImageDecoder {
    /**
     * Decodes the asset at {@code path}, on any thread that the platform lends for loading. A platform that can only
     * decode asynchronously does so while it fetches, and looks the result up by path.
     *
     * @param file the asset's content, which the engine has found whole and of a bearable size, and has rid of colour
     *     profiles, gamma and orientation, since platforms disagree about those
     * @throws IOException with the cause and the remedy as its message; the caller names the file
     */
    Raster decode(String path, byte[] file) throws IOException;
}
