package dev.copra.checks.robustness;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;

/** Makes valid files of the binary formats at any size. */
@SuppressWarnings("ByteBufferBackingArray") // Each buffer is the whole of its array.
final class BinarySamples {
    /** The length of a PNG's IHDR chunk. */
    static final int PNG_FIELDS = 13;

    private BinarySamples() {}

    static byte[] png(int pixels) {
        return pngOfRows(pngRows(pixels));
    }

    /** Returns a PNG's IHDR, and then its rows as they are before deflating. */
    static byte[] pngRows(int pixels) {
        int side = sideOf(pixels);
        byte[] rows = noise(side * (1 + 4 * side));
        for (int row = 0; row < side; row++) {
            rows[row * (1 + 4 * side)] = (byte) (row % 5);
        }
        return join(pngFields(side, side, 8, 6), rows);
    }

    static byte[] pngFields(int width, int height, int depth, int colorType) {
        ByteBuffer fields = ByteBuffer.allocate(PNG_FIELDS).putInt(width).putInt(height);
        return fields.put((byte) depth).put((byte) colorType).array();
    }

    /** Takes what {@link #pngRows} returns. */
    static byte[] pngOfRows(byte[] fieldsAndRows) {
        byte[] rows =
                Arrays.copyOfRange(fieldsAndRows, Math.min(PNG_FIELDS, fieldsAndRows.length), fieldsAndRows.length);
        return pngOf(Arrays.copyOf(fieldsAndRows, PNG_FIELDS), zlib(rows));
    }

    static byte[] pngOf(byte[] fields, byte[] deflatedRows) {
        return Checksums.mendPng(join(
                "\211PNG\r\n\32\n".getBytes(ISO_8859_1),
                pngChunk("IHDR", fields),
                pngChunk("PLTE", noise(3 * 16)),
                pngChunk("IDAT", deflatedRows),
                pngChunk("IEND", new byte[0])));
    }

    /** Puts half a megabyte of further pixel data before a PNG's last chunk. */
    static byte[] lengthenedPng(byte[] png) {
        int end = Math.max(0, png.length - pngChunk("IEND", new byte[0]).length);
        return join(
                Arrays.copyOf(png, end),
                pngChunk("IDAT", new byte[512 << 10]),
                Arrays.copyOfRange(png, end, png.length));
    }

    /** Takes a format that the JDK writes. */
    static byte[] picture(String format, int pixels) {
        return picture(format, BufferedImage.TYPE_3BYTE_BGR, pixels);
    }

    /** Takes one of {@link BufferedImage}'s types too. */
    static byte[] picture(String format, int type, int pixels) {
        int side = sideOf(pixels);
        BufferedImage image = new BufferedImage(side, side, type);
        int[] samples = new Random(pixels)
                .ints(4L * side * side, 0, 16)
                .map(i -> i * 17)
                .toArray();
        image.getRaster().setPixels(0, 0, side, side, samples);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, format, file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }

    static byte[] pvr2(int pixels) {
        int side = sideOf(pixels);
        ByteBuffer header = little(52).putInt(52).putInt(side).putInt(side).putInt(16, 0x10);
        return join(header.put(44, "PVR!".getBytes(ISO_8859_1)).array(), noise(2 * side * side));
    }

    /** Its one piece of metadata says that it is upside down. */
    static byte[] pvr3(int pixels) {
        int side = sideOf(pixels);
        byte[] metadata = "PVR\3\3\0\0\0\3\0\0\0\0\1\0".getBytes(ISO_8859_1);
        ByteBuffer header = little(52).put("PVR\3\0\0\0\0rgba\4\4\4\4".getBytes(ISO_8859_1));
        header.putInt(24, side).putInt(28, side).putInt(48, metadata.length);
        return join(header.array(), metadata, noise(2 * side * side));
    }

    /** Each pixel is one bit, which chooses between two greens. */
    static byte[] losslessWebp(int pixels) {
        long size = sideOf(pixels) - 1L;
        long green = 0b0_1_1L | 1L << 3 | 200L << 4;
        long constant = 0b0001;
        long codes = green | constant << 12 | constant << 16 | constant << 20 | constant << 24;
        ByteBuffer header = little(9).put((byte) 0x2F).putInt((int) (size | size << 14));
        return webp("VP8L", join(header.putInt((int) (codes << 3)).array(), noise(pixels / 8 + 8)));
    }

    /** Data of all zeros is a flat picture. */
    static byte[] lossyWebp(int pixels) {
        int side = sideOf(pixels);
        int modes = 256 + pixels / 64;
        ByteBuffer frame = little(10 + 2 * modes).putInt(0x10 | modes << 5).position(3);
        frame.put(new byte[] {(byte) 0x9D, 1, 0x2A}).putShort((short) side).putShort((short) side);
        return webp("VP8 ", frame.array());
    }

    /** Returns mono at 8,000 Hz, in an encoding of 8 bits such as 1 for plain samples, or in IMA ADPCM, 0x11. */
    static byte[] wav(int encoding, int bytes) {
        boolean adpcm = encoding == 0x11;
        ByteBuffer format = little(16).putShort((short) encoding).putShort((short) 1);
        format.putInt(8000).putInt(8000).putShort((short) (adpcm ? 256 : 1)).putShort((short) (adpcm ? 4 : 8));
        return riff("WAVE", riffChunk("fmt ", format.array()), riffChunk("data", noise(bytes)));
    }

    /** Repeats the last page of a short fixture. */
    static byte[] ogg(int pages) {
        byte[] file = Fixtures.read("sweep-8000.ogg");
        int last = 0;
        while (Checksums.oggPageEnd(file, last) < file.length) {
            last = Checksums.oggPageEnd(file, last);
        }
        ByteBuffer page =
                ByteBuffer.wrap(Arrays.copyOfRange(file, last, file.length)).order(ByteOrder.LITTLE_ENDIAN);
        ByteArrayOutputStream longer = new ByteArrayOutputStream();
        longer.write(file, 0, last);
        long frames = page.getLong(6);
        for (int i = 1; i <= pages; i++) {
            longer.writeBytes(page.put(5, (byte) 0).putLong(6, frames * i).array());
            page.putInt(18, page.getInt(18) + 1);
        }
        return Checksums.mendOgg(longer.toByteArray());
    }

    static byte[] repeated(String fixture, int times) {
        return join(Collections.nCopies(times, Fixtures.read(fixture)).toArray(byte[][]::new));
    }

    /** Returns a dictionary whose one key holds a list of small dictionaries, which share a string. */
    static byte[] binaryPlist(int items) {
        List<byte[]> objects = new ArrayList<>();
        objects.add(plistContainer(0xD0, 1, 1, 2));
        objects.add("\125items".getBytes(ISO_8859_1));
        objects.add(plistContainer(
                0xA0, items, IntStream.range(0, items).map(i -> 3 + 2 * i).toArray()));
        for (int i = 0; i < items; i++) {
            objects.add(plistContainer(0xD0, 1, 1, 4 + 2 * i));
            // An integer, a real, a date, data or a string in UTF-16.
            int marker = new int[] {0x13, 0x23, 0x33, 0x48, 0x64}[i % 5];
            objects.add(ByteBuffer.allocate(9).put((byte) marker).putDouble(i).array());
        }
        return binaryPlistOf(objects);
    }

    static byte[] plistContainer(int marker, int count, int... references) {
        ByteBuffer object = ByteBuffer.allocate(6 + 4 * references.length);
        object.put((byte) (marker | 15)).put((byte) 0x12).putInt(count);
        object.asIntBuffer().put(references);
        return object.array();
    }

    /** The first object is the root. */
    static byte[] binaryPlistOf(List<byte[]> objects) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes("bplist00".getBytes(ISO_8859_1));
        ByteBuffer end = ByteBuffer.allocate(4 * objects.size() + 32);
        for (byte[] object : objects) {
            end.putInt(file.size());
            file.writeBytes(object);
        }
        end.putLong(0x0404).putLong(objects.size()).putLong(0).putLong(file.size());
        return join(file.toByteArray(), end.array());
    }

    static byte[] binaryFont(int characters) {
        ByteBuffer font = little(64 + 30 * characters).put("BMF\3".getBytes(ISO_8859_1));
        font.put((byte) 1).putInt(2).putShort((short) 8);
        font.put((byte) 2).putInt(11).putShort((short) 10).putShort((short) 8).put(new byte[7]);
        font.put((byte) 3).putInt(Harness.PAGE.length() + 1).put((Harness.PAGE + "\0").getBytes(ISO_8859_1));
        font.put((byte) 4).putInt(20 * characters);
        for (int i = 0; i < characters; i++) {
            font.putInt('A' + i).putInt(i % 56).putInt(0x0008_0008).putInt(0).putInt(9);
        }
        font.put((byte) 5).putInt(10 * characters);
        for (int i = 0; i < characters; i++) {
            font.putInt('A' + i).putInt('B').putShort((short) -1);
        }
        return Arrays.copyOf(font.array(), font.position());
    }

    static byte[] zlib(byte[] data) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        return write(data, new DeflaterOutputStream(packed), packed);
    }

    static byte[] gzip(byte[] data) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try {
            return write(data, new GZIPOutputStream(packed), packed);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the same bytes every time, which compress to about half. */
    static byte[] noise(int length) {
        byte[] bytes = new byte[length];
        Random random = new Random(length);
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) (random.nextInt(16) * 17);
        }
        return bytes;
    }

    static byte[] join(byte[]... parts) {
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(whole::writeBytes);
        return whole.toByteArray();
    }

    private static byte[] write(byte[] data, OutputStream packer, ByteArrayOutputStream packed) {
        try (packer) {
            packer.write(data);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    private static byte[] pngChunk(String name, byte[] content) {
        ByteBuffer chunk = ByteBuffer.allocate(12 + content.length).putInt(content.length);
        return chunk.put(name.getBytes(ISO_8859_1)).put(content).array();
    }

    private static byte[] webp(String kind, byte[] content) {
        return riff("WEBP", riffChunk(kind, content));
    }

    private static byte[] riff(String form, byte[]... chunks) {
        return riffChunk("RIFF", join(form.getBytes(ISO_8859_1), join(chunks)));
    }

    private static byte[] riffChunk(String name, byte[] content) {
        ByteBuffer chunk = little(8 + content.length + content.length % 2).put(name.getBytes(ISO_8859_1));
        return chunk.putInt(content.length).put(content).array();
    }

    private static ByteBuffer little(int length) {
        return ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static int sideOf(int pixels) {
        return (int) Math.sqrt(pixels);
    }
}
