package dev.copra.desktop.internal.services;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.copra.platform.internal.Coverage;
import dev.copra.platform.internal.FontEngine.Face;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class FreeTypeFontsTest {
    private static final String GRINNING_FACE = "😀";
    private static final String UNASSIGNED = Character.toString(0x50000);

    private final FreeTypeFonts fonts = new FreeTypeFonts(List::of);
    private final Face face = fonts.defaultFace(false);

    @AfterEach
    void close() {
        fonts.close();
    }

    @Test
    void glyphsThatADamagedFontSetsFarApartAreLeftOut() {
        Coverage dot = new Coverage(0, 1, 1, 1, new byte[] {1});

        assertThat(Coverages.joined(List.of(dot, Coverages.moved(dot, 100, 100)))
                        .width())
                .isEqualTo(101);
        assertThat(Coverages.joined(List.of(dot, Coverages.moved(dot, 1_000_000, 6000)))
                        .isEmpty())
                .isTrue();
    }

    @Test
    void measuresInEms() {
        assertThat(face.metrics().ascent()).isEqualTo(1901 / 2048f);
        assertThat(face.metrics().descent()).isEqualTo(483 / 2048f);
        assertThat(face.advance("0", false)).isEqualTo(1303 / 2048f);
        assertThat(face.kerning('A', 'V')).isNegative();
        assertThat(face.kerning('H', 'H')).isZero();
        assertThat(fonts.defaultFace(true).advance("0", false)).isGreaterThan(face.advance("0", false));
    }

    @Test
    void drawsUprightOnTheBaseline() {
        Coverage letter = face.rasterize("T", false, 100, 0, 0);

        assertThat(letter.top()).isCloseTo(73, within(1)).isEqualTo(letter.height());
        assertThat(letter.bytes()[2 * letter.width() + 5]).as("the bar").isEqualTo((byte) 255);
        assertThat(letter.bytes()[50 * letter.width() + 5]).as("below the bar").isZero();
        assertThat(face.rasterize(" ", false, 100, 3, 0).bytes()).isEmpty();
    }

    @Test
    void anOutlineGrowsEverySide() {
        Coverage plain = face.rasterize("H", false, 40, 0, 0);
        Coverage grown = face.rasterize("H", false, 40, 3, 0);

        assertThat(new int[] {grown.left(), grown.top(), grown.width(), grown.height()})
                .containsExactly(plain.left() - 3, plain.top() + 3, plain.width() + 6, plain.height() + 6);
    }

    @Test
    void aThickOutlineLeavesNoHoleInALetter() {
        Coverage grown = fonts.defaultFace(true).rasterize("8", false, 60, 16, 0);
        byte[] middleColumn = new byte[grown.height() - 4];
        for (int row = 0; row < middleColumn.length; row++) {
            middleColumn[row] = grown.bytes()[(row + 2) * grown.width() + grown.width() / 2];
        }

        assertThat(middleColumn).containsOnly(255);
    }

    @Test
    void aShiftMovesTheInkByPartOfAPixel() {
        assertThat(centreOfInk(face.rasterize("o", false, 14, 0, 0.5f))
                        - centreOfInk(face.rasterize("o", false, 14, 0, 0)))
                .isCloseTo(0.5, within(0.05));
    }

    @Test
    void aMissingCharacterComesFromTheDefaultFontOrIsABox() throws IOException {
        Face serif = fonts.open("serif.ttf", serif());
        byte[] box = face.rasterize(UNASSIGNED, false, 30, 0, 0).bytes();

        assertThat(serif.advance("a", false)).isNotEqualTo(face.advance("a", false));
        assertThat(serif.rasterize(GRINNING_FACE, false, 30, 0, 0).bytes())
                .isEqualTo(face.rasterize(GRINNING_FACE, false, 30, 0, 0).bytes())
                .isNotEqualTo(box);
        assertThat(serif.rasterize(UNASSIGNED, false, 30, 0, 0).bytes())
                .isNotEmpty()
                .isEqualTo(box);
    }

    @Test
    void refusesWhatIsNotAFont() throws IOException {
        for (byte[] file : new byte[][] {new byte[0], new byte[500], Arrays.copyOf(serif(), 5000)}) {
            assertThatIOException().isThrownBy(() -> fonts.open("a.ttf", file)).withMessageContaining("TrueType");
        }
    }

    @Test
    void useAfterClosingFailsAndDoesNotCrash() {
        fonts.close();

        assertThatIllegalStateException().isThrownBy(() -> face.rasterize("a", false, 10, 0, 0));
        assertThatIllegalStateException().isThrownBy(() -> fonts.defaultFace(true));
    }

    private static double centreOfInk(Coverage glyph) {
        double moment = 0;
        double ink = 0;
        for (int i = 0; i < glyph.bytes().length; i++) {
            moment += (glyph.bytes()[i] & 255) * (glyph.left() + i % glyph.width());
            ink += glyph.bytes()[i] & 255;
        }
        return moment / ink;
    }

    private static byte[] serif() throws IOException {
        try (InputStream in =
                FreeTypeFontsTest.class.getResourceAsStream("/net/sf/jasperreports/fonts/dejavu/DejaVuSerif.ttf")) {
            return in.readAllBytes();
        }
    }
}
