package dev.copra.checks.images;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.copra.assets.AssetException;
import dev.copra.assets.internal.images.ImageReader;
import dev.copra.graphics.Texture;
import dev.copra.graphics.Textures;
import dev.copra.graphics.internal.ManagedTexture;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Random;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CopraTest
class ImageFormsTest {
    @TempDir
    Path assets;

    /** The JDK writes them. They are large enough to fill LZW's table several times. */
    @ParameterizedTest
    @CsvSource({"png,", "tiff,", "tiff,LZW", "tiff,PackBits", "tiff,Deflate", "tiff,ZLib"})
    void theEngineReadsWhatTheJdkWrites(String format, String compression) throws IOException {
        for (int type : new int[] {
            BufferedImage.TYPE_4BYTE_ABGR,
            BufferedImage.TYPE_3BYTE_BGR,
            BufferedImage.TYPE_BYTE_INDEXED,
            BufferedImage.TYPE_BYTE_BINARY
        }) {
            BufferedImage image = new BufferedImage(701, 19, type);
            Random random = new Random(type);
            ByteBuffer expected = ByteBuffer.allocate(4 * 701 * 19);
            for (int i = 0, color = 0; i < 701 * 19; i++) {
                color = random.nextInt(3) == 0 ? random.nextInt() : color;
                image.setRGB(i % 701, i / 701, color);
                expected.putInt(Integer.rotateLeft(image.getRGB(i % 701, i / 701), 8));
            }

            assertThat(ImageReader.readInMemory(encode(image, format, compression))
                            .rgba())
                    .as("type %d", type)
                    .isEqualTo(expected.array());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "10, rgba, 04040404, 8f21, 221188ff",
        "11, rgba, 05050501, 01f8, ff0000ff",
        "12, rgba, 08080808, 01020304, 01020304",
        "13, rgb, 05060500, e007, 00ff00ff",
        "15, rgb, 08080800, 010203, 010203ff",
        "16, l, 08000000, 40, 404040ff",
        "17, la, 08080000, 4080, 40404080",
        "1a, bgra, 08080808, 01020304, 03020104",
        "1b, a, 08000000, 80, ffffff80"
    })
    void bothVersionsOfPvrReadEachLayout(String type, String channels, String depths, String pixel, String rgba)
            throws IOException {
        HexFormat hex = HexFormat.of();
        ByteBuffer second = pvr(hex.parseHex(pixel)).putInt(0, 52).putInt(4, 1).putInt(8, 1);
        second.put(16, hex.parseHex(type)).put(44, ascii("PVR!"));
        ByteBuffer third =
                pvr(hex.parseHex(pixel)).put(0, ascii("PVR\3")).putInt(24, 1).putInt(28, 1);
        third.put(8, ascii(channels)).put(12, hex.parseHex(depths));

        assertThat(hex.formatHex(ImageReader.readInMemory(second.array()).rgba()))
                .isEqualTo(rgba);
        assertThat(hex.formatHex(ImageReader.readInMemory(third.array()).rgba()))
                .isEqualTo(rgba);
    }

    @Test
    void aFileIsToldByItsContent(TestGame game) throws IOException {
        Files.write(
                assets.resolve("really a.PNG"),
                encode(new BufferedImage(5, 3, BufferedImage.TYPE_INT_RGB), "jpeg", null));
        game.useAssets(assets).start();

        assertThat(game.director().textures().load("really a.PNG").width()).isEqualTo(5);
    }

    @Test
    void aPremultipliedPictureIsNotMultipliedAgain(TestGame game) throws IOException {
        Files.write(assets.resolve("a.png"), onePixel(0x80402000));
        game.useAssets(assets).start();

        assertThat(bytesOf(game.director().assets().load("a.png", Texture.PREMULTIPLIED)))
                .containsExactly(0x40, 0x20, 0, 0x80);
        assertThat(bytesOf(game.director().textures().load("a.png"))).containsExactly(0x20, 0x10, 0, 0x80);
    }

    @Test
    void aTextureIsMadeFromBytesOrTheGameHearsWhyNot(TestGame game) throws IOException {
        game.start();
        Textures textures = game.director().textures();

        assertThatExceptionOfType(AssetException.class)
                .isThrownBy(() -> textures.decode("avatar", ascii("<html>")))
                .withMessageStartingWith("\"avatar\" cannot be read as a picture: its first bytes");
        assertThat(bytesOf(textures.decode("avatar", onePixel(0xFF010203)))).containsExactly(1, 2, 3, 255);
    }

    private static byte[] bytesOf(Texture texture) {
        return ((ManagedTexture) texture).takePixels(texture.height()).rgba();
    }

    private static byte[] onePixel(int argb) throws IOException {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, argb);
        return encode(image, "png", null);
    }

    private static ByteBuffer pvr(byte[] pixels) {
        return ByteBuffer.allocate(52 + pixels.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(52, pixels);
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    private static byte[] encode(BufferedImage image, String format, String compression) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ImageWriteParam options = writer.getDefaultWriteParam();
        if (compression != null) {
            options.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            options.setCompressionType(compression);
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(file)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), options);
        }
        return file.toByteArray();
    }
}
