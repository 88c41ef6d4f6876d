package dev.copra.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PictureFilesTest {
    @TempDir
    Path folder;

    @Test
    void aMissingPictureFailsAndSaysHowToAcceptIt() {
        assertThatThrownBy(() -> files(false).assertMatches("title", picture(0), 0, 0))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("-Dcopra.acceptPictures");
        assertThat(folder.resolve("out/title.actual.png")).exists();
        assertThat(folder.resolve("expected")).doesNotExist();
    }

    @Test
    void aMismatchLeavesAPictureOfWhereItIs() throws IOException {
        files(true).assertMatches("title", picture(0), 0, 0);

        assertThatThrownBy(() -> files(false).assertMatches("title", picture(5), 4, 0))
                .hasMessageContainingAll("differs in 1 pixels", "title.difference.png");

        BufferedImage difference =
                ImageIO.read(folder.resolve("out/title.difference.png").toFile());
        assertThat(difference.getRGB(3, 4)).isEqualTo(0xFFFF00FF);
        assertThat(difference.getRGB(4, 3)).isEqualTo(0xFF000000);
    }

    @Test
    void differencesWithinEitherAllowancePass() {
        files(true).assertMatches("title", picture(0), 0, 0);
        files(false).assertMatches("title", picture(4), 4, 0);
        files(false).assertMatches("title", picture(200), 4, 0.01);
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void anotherSizeIsAMismatch() {
        BufferedImage small = new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB);
        assertThatThrownBy(() -> files(false).compare("title", picture(0), small, 255, 1))
                .hasMessageContaining("is 2x2, but should be 10x10");
    }

    private PictureFiles files(boolean accepting) {
        return new PictureFiles(folder.resolve("expected"), folder.resolve("out"), accepting);
    }

    private static BufferedImage picture(int blueOfOnePixel) {
        BufferedImage picture = new BufferedImage(10, 10, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(3, 4, blueOfOnePixel);
        return picture;
    }
}
