package dev.copra.desktop.internal.services;

import static org.lwjgl.stb.STBImage.*;
import static org.lwjgl.system.MemoryUtil.*;

import dev.copra.desktop.internal.Lwjgl;
import dev.copra.desktop.internal.webp.WebpDecoder;
import dev.copra.platform.internal.ImageDecoder;
import dev.copra.platform.internal.Raster;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Reads PNG and JPEG with stb, and hands WebP on. */
public final class StbImages implements ImageDecoder {
    private static final int RGBA = 4;

    public StbImages() {
        Lwjgl.configure();
    }

    @Override
    public Raster decode(String path, byte[] file) throws IOException {
        // Of the three formats, only WebP starts with RIFF.
        if (file[0] == 'R') {
            return WebpDecoder.decode(file);
        }
        boolean mayBeBomb = file[1] == 'P' && file.length > StoredPng.LARGEST_HARMLESS;
        ByteBuffer encoded =
                mayBeBomb ? StoredPng.of(file) : memAlloc(file.length).put(0, file);
        try {
            return decode(encoded);
        } finally {
            memFree(encoded);
        }
    }

    private static Raster decode(ByteBuffer encoded) throws IOException {
        int[] width = {0};
        int[] height = {0};
        int[] channels = {0};
        ByteBuffer decoded = stbi_load_from_memory(encoded, width, height, channels, RGBA);
        if (decoded == null) {
            throw new IOException(
                    "its compressed pixels are damaged (" + stbi_failure_reason() + "). Export it again.");
        }
        try {
            byte[] rgba = new byte[width[0] * height[0] * RGBA];
            decoded.get(0, rgba);
            return new Raster(width[0], height[0], rgba);
        } finally {
            stbi_image_free(decoded);
        }
    }
}
