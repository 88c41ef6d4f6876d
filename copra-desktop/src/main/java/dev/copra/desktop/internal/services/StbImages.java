package dev.copra.desktop.internal.services;

import static org.lwjgl.stb.STBImage.*;
import static org.lwjgl.stb.STBImageWrite.stbi_write_png_to_func;
import static org.lwjgl.system.MemoryUtil.*;

import dev.copra.desktop.internal.Lwjgl;
import dev.copra.platform.ImageDecoder;
import dev.copra.platform.Pixels;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.lwjgl.stb.STBIWriteCallback;

/** Reads and writes PNG with stb. */
public final class StbImages implements ImageDecoder {
    private static final byte[] PNG_SIGNATURE = {(byte) 0x89, 'P', 'N', 'G'};
    private static final int RGBA = 4;
    private static final int MAX_SIDE = 16_384;

    public StbImages() {
        Lwjgl.configure();
    }

    @Override
    public Pixels decode(String path, byte[] file) throws IOException {
        // stb knows more formats, but a game must not come to rely on one that another platform lacks.
        if (!Arrays.equals(Arrays.copyOf(file, PNG_SIGNATURE.length), PNG_SIGNATURE)) {
            throw new IOException("it is not a PNG. Export it as PNG.");
        }
        ByteBuffer encoded = memAlloc(file.length).put(0, file);
        try {
            return decodePng(encoded);
        } finally {
            memFree(encoded);
        }
    }

    /** Writes a PNG with straight alpha, making its folder if need be. */
    public static void writePng(Pixels pixels, Path file) throws IOException {
        Lwjgl.configure();
        byte[] png = encodePng(pixels);
        try {
            Path folder = file.getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Files.write(file, png);
        } catch (IOException e) {
            throw FileFaults.explained(e);
        }
    }

    private static Pixels decodePng(ByteBuffer encoded) throws IOException {
        int[] width = {0};
        int[] height = {0};
        int[] channels = {0};
        if (stbi_info_from_memory(encoded, width, height, channels) && Math.max(width[0], height[0]) > MAX_SIDE) {
            throw new IOException("it is " + width[0] + "x" + height[0] + " pixels. Scale it down or cut it up, to "
                    + MAX_SIDE + " a side at the very most.");
        }
        ByteBuffer decoded = stbi_load_from_memory(encoded, width, height, channels, RGBA);
        if (decoded == null) {
            throw new IOException("the PNG is damaged or cut short (" + stbi_failure_reason() + "). Export it again.");
        }
        try {
            byte[] rgba = new byte[width[0] * height[0] * RGBA];
            decoded.get(0, rgba);
            return Pixels.fromStraightAlpha(width[0], height[0], rgba);
        } finally {
            stbi_image_free(decoded);
        }
    }

    private static byte[] encodePng(Pixels pixels) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ByteBuffer rgba = memAlloc(pixels.rgba().length).put(0, straightAlpha(pixels.rgba()));
        try (STBIWriteCallback sink = STBIWriteCallback.create((context, data, size) -> {
            byte[] part = new byte[size];
            memByteBuffer(data, size).get(part);
            png.writeBytes(part);
        })) {
            if (!stbi_write_png_to_func(sink, NULL, pixels.width(), pixels.height(), RGBA, rgba, 0)) {
                throw new IOException("there is not enough memory to encode the PNG");
            }
        } finally {
            memFree(rgba);
        }
        return png.toByteArray();
    }

    private static byte[] straightAlpha(byte[] premultiplied) {
        byte[] rgba = premultiplied.clone();
        for (int pixel = 0; pixel < rgba.length; pixel += RGBA) {
            int alpha = rgba[pixel + 3] & 255;
            for (int channel = pixel; alpha != 0 && channel < pixel + 3; channel++) {
                rgba[channel] = (byte) Math.min(255, ((rgba[channel] & 255) * 255 + alpha / 2) / alpha);
            }
        }
        return rgba;
    }
}
