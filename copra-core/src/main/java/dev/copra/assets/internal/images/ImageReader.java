package dev.copra.assets.internal.images;

import dev.copra.assets.Compression;
import dev.copra.math.internal.Limit;
import dev.copra.platform.internal.ImageDecoder;
import dev.copra.platform.internal.Pixels;
import dev.copra.platform.internal.Raster;
import java.io.IOException;
import java.util.Arrays;

/**
 * Reads a picture by its content, whatever its name. It checks a file before a platform's decoder sees it, so that all
 * platforms refuse the same files in the same words. A failure has the place, cause and remedy as its message; the
 * caller names the file.
 */
public final class ImageReader {
    private static final int CCZ_HEADER = 16;

    private final ImageDecoder platform;

    public ImageReader(ImageDecoder platform) {
        this.platform = platform;
    }

    /** Decodes the asset at {@code path}, whose content is {@code file}. */
    public Raster read(String path, byte[] file) throws IOException {
        return switch (formatOf(file)) {
            case PNG -> readPng(path, new PngFile(file));
            case JPEG -> platform.decode(path, JpegFile.pixelsOnly(file));
            case WEBP -> platform.decode(path, WebpFile.pixelsOnly(file));
            default -> readInMemory(file);
        };
    }

    /** Decodes an asset whose colours are premultiplied already, whether or not its format can say so. */
    public Pixels readPremultiplied(String path, byte[] file) throws IOException {
        // A browser would multiply them again, and could not give them back exactly.
        Raster raster = formatOf(file) == ImageFormat.PNG ? readInMemory(file) : read(path, file);
        return raster.wasPremultiplied()
                ? raster.premultiply()
                : new Pixels(raster.width(), raster.height(), raster.rgba());
    }

    /** Decodes PNG, TIFF or PVR, plain or in gzip or CCZ, with no help from a platform. */
    public static Raster readInMemory(byte[] file) throws IOException {
        byte[] content = unpacked(file);
        ImageFormat format = formatOf(content);
        return switch (format) {
            case PNG -> PngDecoder.decode(new PngFile(content));
            case TIFF -> TiffDecoder.decode(content);
            case PVR_2 -> PvrDecoder.decodeVersion2(content);
            case PVR_3 -> PvrDecoder.decodeVersion3(content);
            case JPEG, WEBP ->
                throw new IOException("it is " + format.title() + " data, which a browser can decode only from a"
                        + " file of its own. Put it among the assets with no gzip or CCZ around it, or use PNG.");
            case GZIP, CCZ -> throw new IOException("it is compressed twice over. Unpack it once.");
            default ->
                throw new RefusedImageException(
                        "it is " + format.title() + ", which Copra does not read. Export it as plain PNG.");
        };
    }

    private Raster readPng(String path, PngFile png) throws IOException {
        // Only Apple's systems know its variant, and platforms narrow 16 bits in different ways.
        if (png.isApples || png.depth == 16) {
            return PngDecoder.decode(png);
        }
        try {
            return platform.decode(path, png.pixelsOnly());
        } catch (IOException withNoPlace) {
            return PngDecoder.decode(png);
        }
    }

    private static byte[] unpacked(byte[] file) throws IOException {
        ImageFormat format = formatOf(file);
        if (format == ImageFormat.GZIP) {
            return Compression.inflate(file, Integer.MAX_VALUE);
        }
        if (format != ImageFormat.CCZ) {
            return file;
        }
        ImageBytes ccz = new ImageBytes("CCZ", file, true);
        ccz.require(0, CCZ_HEADER, "the header");
        if (ccz.u16(4) != 0) {
            throw ccz.refused("uses compression method " + ccz.u16(4), "Pack it with zlib.");
        }
        if (!Limit.UNPACKED.allows(ccz.u32(12))) {
            throw ccz.tooLarge("holds " + ccz.u32(12) + " bytes", Limit.UNPACKED);
        }
        return Compression.inflate(Arrays.copyOfRange(file, CCZ_HEADER, file.length), (int) ccz.u32(12));
    }

    private static ImageFormat formatOf(byte[] file) throws IOException {
        ImageFormat format = ImageFormat.of(file);
        if (format != null) {
            return format;
        }
        if (file.length == 0) {
            throw new IOException("the file is empty. Copy or export it again.");
        }
        if (ImageBytes.has(file, 0, "version https://git-lfs")) {
            throw new IOException("it is a Git LFS pointer to a picture. Run git lfs pull.");
        }
        throw new IOException("its first bytes are not those of a PNG, JPEG, WebP, TIFF or PVR. If it is encrypted or"
                + " of another format, export it as plain PNG.");
    }
}
