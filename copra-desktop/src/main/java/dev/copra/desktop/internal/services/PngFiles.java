package dev.copra.desktop.internal.services;

import dev.copra.graphics.internal.PngWriter;
import dev.copra.platform.internal.Pixels;
import dev.copra.platform.internal.Raster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Saves pictures. */
public final class PngFiles {
    private PngFiles() {}

    /** Writes a PNG with straight alpha, making its folder if need be. */
    public static void write(Pixels pixels, Path file) throws IOException {
        Raster straight = Raster.fromPremultiplied(
                pixels.width(), pixels.height(), pixels.rgba().clone());
        var encoded = new ByteArrayOutputStream();
        var png = new PngWriter(encoded, straight.width(), straight.height());
        png.writeRows(straight.rgba());
        png.finish();
        try {
            Path folder = file.getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Files.write(file, encoded.toByteArray());
        } catch (IOException e) {
            throw FileFaults.explained(e);
        }
    }
}
