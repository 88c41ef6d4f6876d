package dev.copra.cli.desktop;

import dev.copra.cli.Host;
import dev.copra.cli.Icon;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Saves an icon as a system wants it. The formats of Windows and macOS are both lists of PNG files. */
final class IconFiles {
    private static final List<Integer> ICO_SIZES = List.of(16, 32, 48, 256);
    private static final int ICO_HEADER = 6;
    private static final int ICO_ENTRY = 16;

    /** The chunks for 128, 256 and 512 pixels. */
    private static final List<String> ICNS_TYPES = List.of("ic07", "ic08", "ic09");

    private static final int ICNS_SMALLEST = 128;

    private IconFiles() {}

    static Path write(Icon icon, Host host, Path folder) throws IOException {
        if (host.isWindows()) {
            return Files.write(folder.resolve("icon.ico"), ico(icon));
        }
        if (host.isMac()) {
            return Files.write(folder.resolve("icon.icns"), icns(icon));
        }
        return Files.write(folder.resolve("icon.png"), icon.png(512));
    }

    private static byte[] ico(Icon icon) throws IOException {
        ByteBuffer directory =
                ByteBuffer.allocate(ICO_HEADER + ICO_ENTRY * ICO_SIZES.size()).order(ByteOrder.LITTLE_ENDIAN);
        // Reserved; the type, which is an icon and not a cursor; the count.
        directory.putShort((short) 0).putShort((short) 1).putShort((short) ICO_SIZES.size());
        ByteArrayOutputStream pictures = new ByteArrayOutputStream();
        for (int size : ICO_SIZES) {
            byte[] png = icon.png(size);
            // Width and height, where 0 stands for 256; no palette; one plane of 32 bits.
            directory.put((byte) size).put((byte) size).putShort((short) 0);
            directory.putShort((short) 1).putShort((short) 32);
            directory.putInt(png.length).putInt(directory.capacity() + pictures.size());
            pictures.writeBytes(png);
        }
        return ByteBuffer.allocate(directory.capacity() + pictures.size())
                .put(directory.array())
                .put(pictures.toByteArray())
                .array();
    }

    private static byte[] icns(Icon icon) throws IOException {
        ByteArrayOutputStream chunks = new ByteArrayOutputStream();
        for (int i = 0; i < ICNS_TYPES.size(); i++) {
            chunks.writeBytes(chunk(ICNS_TYPES.get(i), icon.png(ICNS_SMALLEST << i)));
        }
        return chunk("icns", chunks.toByteArray());
    }

    private static byte[] chunk(String type, byte[] content) {
        int length = type.length() + Integer.BYTES + content.length;
        return ByteBuffer.allocate(length)
                .put(type.getBytes(StandardCharsets.US_ASCII))
                .putInt(length)
                .put(content)
                .array();
    }
}
