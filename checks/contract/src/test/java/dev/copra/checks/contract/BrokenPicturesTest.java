package dev.copra.checks.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.copra.assets.Compression;
import dev.copra.assets.internal.images.ImageReader;
import dev.copra.desktop.internal.services.StbImages;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** The contract's pictures, spoilt. */
class BrokenPicturesTest {
    static final List<String> FILES = List.of(
            "pattern.png",
            "apple.png",
            "baseline.jpg",
            "progressive.jpg",
            "lossless.webp",
            "lossy.webp",
            "plain-alpha.webp",
            "lzw.tif",
            "packbits.tif",
            "deflate.tif",
            "tiles.tif",
            "v2.pvr.ccz",
            "v3.pvr");

    private final ImageReader reader = new ImageReader(new StbImages());

    @ParameterizedTest
    @FieldSource("FILES")
    void aFileThatIsCutShortSaysSo(String name) throws IOException {
        byte[] whole = file(name);
        for (int length = 60; length < whole.length * 3 / 4; length += 97) {
            assertRefused(Arrays.copyOf(whole, length), "cut short");
        }
    }

    @ParameterizedTest
    @FieldSource("FILES")
    void changedBytesGiveAPictureOrTheDocumentedError(String name) throws IOException {
        byte[] whole = file(name);
        Random random = new Random(name.hashCode());
        int refused = 0;
        for (int round = 0; round < Integer.getInteger("copra.rounds", 200); round++) {
            byte[] spoilt = whole.clone();
            // Headers and directories lie at the ends.
            int nearEnd = random.nextInt(round % 2 == 0 ? 64 : 300);
            spoilt[round % 4 < 3 ? nearEnd : whole.length - 1 - nearEnd] ^= (byte) (1 << random.nextInt(8));
            spoilt[random.nextInt(whole.length)] = (byte) random.nextInt();
            try {
                reader.read(name, spoilt);
            } catch (IOException e) {
                assertThat(e.getMessage()).endsWith(".");
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pattern.png     | 60 | 00       | damaged at byte 33: the IDAT chunk does not match its checksum
            pattern.png     |  4 | 0a       | its line ends were changed
            progressive.jpg | 159 | ca      | uses arithmetic coding
            progressive.jpg | 162 | 0c      | has 12 bits to a sample
            progressive.jpg | 163 | ffffffff | is 65535x65535 pixels
            lossy.webp      | 20 | 02       | is animated
            lzw.tif         |  2 | 2b       | is a BigTIFF
            lzw.tif         |  8 | ffffff   | damaged at byte 8: strip 1 does not unpack
            v2.pvr.ccz      |  3 | 70       | an encrypted CCZ
            v3.pvr          |  8 | 0300000000000000 | GPU-compressed with PVRTC 4bpp
            v3.pvr          |  8 | 0600000000000000 | GPU-compressed with ETC1
            v3.pvr          |  8 | 0b00000000000000 | GPU-compressed with S3TC (DXT5)
            v3.pvr          |  8 | 1b00000000000000 | GPU-compressed with ASTC
            v3.pvr          | 20 | 0c       | floating-point
            v3.pvr          | 24 | 00200000 | is cut short
            v3.pvr          |  0 | 504b4d203130 | GPU-compressed ETC1
            v3.pvr          |  0 | ab4b5458 | a KTX file
            v3.pvr          |  0 | 44445320 | a DDS file
            v3.pvr          |  0 | 13aba15c | GPU-compressed ASTC
            v3.pvr          |  0 | 474946383961 | a GIF
            v3.pvr          |  0 | 00       | not those of a PNG, JPEG, WebP, TIFF or PVR
            """)
    void aFaultIsNamed(String name, int offset, String patch, String message) throws IOException {
        assertRefused(
                ByteBuffer.wrap(file(name))
                        .put(offset, HexFormat.of().parseHex(patch))
                        .array(),
                message);
    }

    @ParameterizedTest
    @CsvSource({"28, break off in row 28 of 28", "100000, is 43x100000 pixels", "0, gives its size as 43x0"})
    void aPngMustHaveTheRowsThatItClaims(int height, String message) throws IOException {
        ByteBuffer png = ByteBuffer.wrap(file("pattern.png")).putInt(20, height);
        CRC32 sum = new CRC32();
        sum.update(png.array(), 12, 17);

        assertRefused(png.putInt(29, (int) sum.getValue()).array(), message);
    }

    @Test
    void whatStandsInForAPictureIsNamed() {
        assertRefused(new byte[0], "the file is empty");
        assertRefused("version https://git-lfs.github.com/spec/v1".getBytes(StandardCharsets.US_ASCII), "git lfs pull");
    }

    private void assertRefused(byte[] file, String message) {
        assertThatIOException().isThrownBy(() -> reader.read("a.png", file)).withMessageContaining(message);
    }

    private static byte[] file(String name) throws IOException {
        if (name.endsWith(".pvr")) {
            return Compression.inflate(file(name + ".gz"), Integer.MAX_VALUE);
        }
        try (InputStream in = BrokenPicturesTest.class.getResourceAsStream("/assets/contract/formats/" + name)) {
            return in.readAllBytes();
        }
    }
}
