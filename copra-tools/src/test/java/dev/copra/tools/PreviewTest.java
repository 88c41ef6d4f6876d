package dev.copra.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreviewTest {
    @TempDir
    Path folder;

    @Test
    void aPictureLargerThanATileComesBackWithItsAlpha() throws IOException {
        IntBinaryOperator argb = (x, y) -> switch ((x + 2 * y) % 5) {
            case 0 -> 0;
            case 1 -> 0x80FF00FF;
            default -> 0xFF000000 | x << 12 | y;
        };
        Path file = Fixtures.picture(folder.resolve("big.png"), 1030, 1027, argb);

        int[] expected = new int[1030 * 1027];
        Arrays.setAll(expected, i -> argb.applyAsInt(i % 1030, i / 1030));
        assertThat(Arrays.mismatch(pixelsOfPreview(file), expected)).isEqualTo(-1);
    }

    @Test
    void aSheetShowsItsFramesAndNotItsWholePage() throws IOException {
        Fixtures.picture(folder.resolve("page.png"));

        assertThat(Arrays.stream(pixelsOfPreview(Fixtures.sheet(folder.resolve("hero.json"), "page.png"))))
                .filteredOn(argb -> argb == 0xFFFF0000)
                .hasSize(2 * 3);
    }

    @Test
    void aFontShowsEachOfItsCharactersOnce() throws IOException {
        Fixtures.picture(folder.resolve("page.png"), 8, 8, (x, y) -> 0xFFFF0000);
        Path font = Fixtures.text(folder.resolve("a.fnt"), """
                common lineHeight=10 base=8
                page id=0 file="page.png"
                char id=65 x=0 y=0 width=2 height=3 xadvance=4
                char id=20013 x=2 y=0 width=5 height=5 xadvance=6
                """);

        assertThat(Arrays.stream(pixelsOfPreview(font)))
                .filteredOn(argb -> argb == 0xFFFF0000)
                .hasSize(2 * 3 + 5 * 5);
    }

    @Test
    void aFailureLeavesTheOldFile() throws IOException {
        Path old = Fixtures.picture(folder.resolve("old.png"));
        byte[] before = Files.readAllBytes(old);
        Path broken = Fixtures.sheet(folder.resolve("hero.json"), "gone.png");

        assertThat(Outcome.of("preview", "FILE=" + broken, "--out=" + old).err())
                .contains("gone.png");
        assertThat(Outcome.of("preview", "FILE=" + old, "--out=" + old).err()).contains("the very file");
        assertThat(old).hasBinaryContent(before);
    }

    private int[] pixelsOfPreview(Path file) throws IOException {
        Path out = folder.resolve("new folder/out.png");
        Outcome outcome = Outcome.of("preview", "FILE=" + file, "--out=" + out);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        BufferedImage image = ImageIO.read(out.toFile());
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
