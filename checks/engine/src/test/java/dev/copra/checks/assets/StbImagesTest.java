package dev.copra.checks.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.copra.desktop.internal.services.PngFiles;
import dev.copra.desktop.internal.services.StbImages;
import dev.copra.platform.internal.Pixels;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The JDK's own codec is the reference. */
class StbImagesTest {
    private final StbImages images = new StbImages();

    @Test
    void decodesToPremultipliedRowsFromTheTop() throws IOException {
        Pixels pixels = images.decode("a.png", png(BufferedImage.TYPE_INT_ARGB, 0x80FF4000, 0x00FFFFFF))
                .premultiply();

        assertThat(pixels.width()).isEqualTo(1);
        assertThat(pixels.rgba()).containsExactly(128, 32, 0, 128, 0, 0, 0, 0);
    }

    @ParameterizedTest
    @ValueSource(
            ints = {
                BufferedImage.TYPE_INT_RGB,
                BufferedImage.TYPE_BYTE_BINARY,
                BufferedImage.TYPE_BYTE_INDEXED,
                BufferedImage.TYPE_USHORT_GRAY
            })
    void decodesOpaqueForms(int type) throws IOException {
        assertThat(images.decode("a.png", png(type, 0xFFFFFFFF, 0xFF000000)).rgba())
                .containsExactly(255, 255, 255, 255, 0, 0, 0, 255);
    }

    @Test
    void writesStraightAlphaIntoANewFolder(@TempDir Path temp) throws IOException {
        Path file = temp.resolve("new folder/shot.png");
        PngFiles.write(new Pixels(1, 2, new byte[] {64, 64, 64, 64, 1, 2, 3, -1}), file);

        BufferedImage written = ImageIO.read(file.toFile());
        assertThat(written.getRGB(0, 0)).isEqualTo(0x40FFFFFF);
        assertThat(written.getRGB(0, 1)).isEqualTo(0xFF010203);
        assertThatIOException()
                .isThrownBy(() -> PngFiles.write(new Pixels(1, 1, new byte[4]), file.resolve("b.png")))
                .withMessageContaining("where a folder is needed");
    }

    private static byte[] png(int type, int top, int bottom) throws IOException {
        BufferedImage image = new BufferedImage(1, 2, type);
        image.setRGB(0, 0, top);
        image.setRGB(0, 1, bottom);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(image, "png", file);
        return file.toByteArray();
    }
}
