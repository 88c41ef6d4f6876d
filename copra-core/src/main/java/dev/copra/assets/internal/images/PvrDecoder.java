package dev.copra.assets.internal.images;

import dev.copra.platform.internal.Raster;
import java.io.IOException;
import java.util.Arrays;

/** Decodes the largest level of an uncompressed PVR's first surface. */
final class PvrDecoder {
    private static final int HEADER = 52;
    private static final String REMEDY = "Export it as PNG, or as a PVR of RGBA8888, RGBA4444 or RGB565.";

    private static final int V2_TWIDDLED = 0x200;
    private static final int V2_BOTTOM_UP = 0x10000;
    private static final int V3_PREMULTIPLIED = 2;
    private static final int V3_ORIENTATION = 3;
    private static final int V3_METADATA_HEADER = 12;

    private final ImageBytes bytes;
    /** One letter for each channel, in the order of storage. */
    private final String channels;

    private final int[] depths;

    private PvrDecoder(ImageBytes bytes, String channels, int... depths) {
        this.bytes = bytes;
        this.channels = channels;
        this.depths = depths;
    }

    static Raster decodeVersion2(byte[] file) throws IOException {
        ImageBytes bytes = new ImageBytes("PVR", file, false);
        long flags = bytes.u32(16);
        int type = (int) flags & 255;
        PvrDecoder decoder = switch (type) {
            case 0x00 -> new PvrDecoder(bytes, "argb", 4, 4, 4, 4);
            case 0x01 -> new PvrDecoder(bytes, "argb", 1, 5, 5, 5);
            case 0x03 -> new PvrDecoder(bytes, "xrgb", 1, 5, 5, 5);
            case 0x04 -> new PvrDecoder(bytes, "bgr", 8, 8, 8);
            case 0x10 -> new PvrDecoder(bytes, "rgba", 4, 4, 4, 4);
            case 0x11 -> new PvrDecoder(bytes, "rgba", 5, 5, 5, 1);
            case 0x12 -> new PvrDecoder(bytes, "rgba", 8, 8, 8, 8);
            case 0x02, 0x13 -> new PvrDecoder(bytes, "rgb", 5, 6, 5);
            case 0x14 -> new PvrDecoder(bytes, "rgbx", 5, 5, 5, 1);
            case 0x15 -> new PvrDecoder(bytes, "rgb", 8, 8, 8);
            case 0x07, 0x16 -> new PvrDecoder(bytes, "l", 8);
            case 0x08, 0x17 -> new PvrDecoder(bytes, "la", 8, 8);
            case 0x05, 0x1A -> new PvrDecoder(bytes, "bgra", 8, 8, 8, 8);
            case 0x1B -> new PvrDecoder(bytes, "a", 8);
            case 0x0C, 0x18 -> throw compressed(bytes, "PVRTC 2bpp");
            case 0x0D, 0x19 -> throw compressed(bytes, "PVRTC 4bpp");
            case 0x1C, 0x1D -> throw compressed(bytes, "PVRTC-II");
            case 0x20, 0x21, 0x22, 0x23, 0x24 -> throw compressed(bytes, "S3TC (DXT" + (type - 0x1F) + ")");
            case 0x36 -> throw compressed(bytes, "ETC1");
            default -> throw bytes.refused("has pixel type " + type, REMEDY);
        };
        if ((flags & V2_TWIDDLED) != 0) {
            throw bytes.refused("is twiddled for a PowerVR GPU", REMEDY);
        }
        Raster stored = decoder.read(4, Math.max(HEADER, bytes.u32(0)), false);
        return Orientation.correct(stored, false, false, (flags & V2_BOTTOM_UP) != 0);
    }

    static Raster decodeVersion3(byte[] file) throws IOException {
        ImageBytes bytes = new ImageBytes("PVR", file, false);
        bytes.require(0, HEADER, "the header");
        if (file[0] != 'P') {
            throw bytes.refused("is big-endian", REMEDY);
        }
        if (bytes.u32(12) == 0) {
            throw compressed(bytes, compressionOfVersion3(bytes.u32(8)));
        }
        long pixels = HEADER + bytes.u32(48);
        Raster stored = forChannelsOfVersion3(bytes).read(24, pixels, (bytes.u32(4) & V3_PREMULTIPLIED) != 0);
        for (long entry = HEADER; entry + V3_METADATA_HEADER + 2 <= pixels; ) {
            long content = entry + V3_METADATA_HEADER;
            if (ImageBytes.has(file, (int) entry, "PVR\3") && bytes.u32(entry + 4) == V3_ORIENTATION) {
                return Orientation.correct(stored, false, bytes.u8(content) != 0, bytes.u8(content + 1) != 0);
            }
            entry = content + bytes.u32(entry + 8);
        }
        return stored;
    }

    private static PvrDecoder forChannelsOfVersion3(ImageBytes bytes) throws IOException {
        int[] depths = new int[4];
        int count = 0;
        for (; count < depths.length && bytes.u8(12 + count) != 0; count++) {
            depths[count] = bytes.u8(12 + count);
        }
        String channels = bytes.tag(8).substring(0, count);
        PvrDecoder decoder = new PvrDecoder(bytes, channels, Arrays.copyOf(depths, count));
        // Unsigned integers, of any width and normalised or not, are the even types up to 10.
        long type = bytes.u32(20);
        if (type > 10 || (type & 2) != 0) {
            throw bytes.refused("has signed or floating-point channels", REMEDY);
        }
        if (!decoder.isKnownLayout()) {
            throw bytes.refused(
                    "has the channels " + channels + " of " + Arrays.toString(decoder.depths) + " bits", REMEDY);
        }
        return decoder;
    }

    private static String compressionOfVersion3(long format) {
        if (format <= 3) {
            return format <= 1 ? "PVRTC 2bpp" : "PVRTC 4bpp";
        } else if (format <= 5) {
            return "PVRTC-II";
        } else if (format == 6) {
            return "ETC1";
        } else if (format <= 11) {
            return "S3TC (DXT" + (format - 6) + ")";
        } else if (format <= 15) {
            return "BC" + (format - 8);
        } else if (format >= 22 && format <= 26) {
            return "ETC2 or EAC";
        }
        return format >= 27 && format <= 50 ? "ASTC" : "format " + format;
    }

    private static IOException compressed(ImageBytes bytes, String scheme) {
        return bytes.refused("is GPU-compressed with " + scheme, REMEDY);
    }

    private boolean isKnownLayout() {
        for (int i = 0; i < depths.length; i++) {
            if ("rgbalix".indexOf(channels.charAt(i)) < 0 || depths[i] > 16) {
                return false;
            }
        }
        return depths.length > 0 && pixelBits() % 8 == 0 && (!isPacked() || pixelBits() <= 32);
    }

    /** Whether a pixel is one number with the first channel in its top bits, rather than a row of numbers. */
    private boolean isPacked() {
        for (int depth : depths) {
            if (depth % 8 != 0) {
                return true;
            }
        }
        return false;
    }

    private int pixelBits() {
        int sum = 0;
        for (int depth : depths) {
            sum += depth;
        }
        return sum;
    }

    /** {@code sizeOffset} is that of the height, which the width follows. */
    private Raster read(int sizeOffset, long pixelsOffset, boolean premultiplied) throws IOException {
        bytes.checkSize(sizeOffset, bytes.u32(sizeOffset + 4), bytes.u32(sizeOffset));
        int height = (int) bytes.u32(sizeOffset);
        int width = (int) bytes.u32(sizeOffset + 4);
        bytes.require(pixelsOffset, (long) width * height * pixelBits() / 8, "the pixels");
        byte[] rgba = new byte[4 * width * height];
        // Alpha alone is a white mask, which a tint can colour.
        Arrays.fill(rgba, channels.equals("a") ? (byte) 255 : 0);
        for (int alpha = 3; alpha < rgba.length; alpha += 4) {
            rgba[alpha] = (byte) 255;
        }
        int before = 0;
        for (int channel = 0; channel < depths.length; channel++) {
            int shift = isPacked() ? pixelBits() - before - depths[channel] : before;
            readChannel(channel, (int) pixelsOffset + shift / 8, shift % 8, rgba);
            before += depths[channel];
        }
        return premultiplied ? Raster.fromPremultiplied(width, height, rgba) : new Raster(width, height, rgba);
    }

    private void readChannel(int channel, int firstByte, int shift, byte[] rgba) {
        char name = channels.charAt(channel);
        if (name == 'x') {
            return;
        }
        boolean isGrey = name == 'l' || name == 'i';
        int first = isGrey ? 0 : "rgba".indexOf(name);
        int last = isGrey ? 2 : first;
        int depth = depths[channel];
        int span = (shift + depth + 7) / 8;
        int step = pixelBits() / 8;
        for (int pixel = 0, source = firstByte; pixel < rgba.length; pixel += 4, source += step) {
            int bits = 0;
            for (int i = 0; i < span; i++) {
                bits |= (bytes.data[source + i] & 255) << 8 * i;
            }
            byte value = Samples.toByte(bits >> shift & (1 << depth) - 1, depth);
            for (int target = first; target <= last; target++) {
                rgba[pixel + target] = value;
            }
        }
    }
}
