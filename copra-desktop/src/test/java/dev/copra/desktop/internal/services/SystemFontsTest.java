package dev.copra.desktop.internal.services;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.platform.internal.FontEngine.Face;
import dev.copra.platform.internal.FontFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SystemFontsTest {
    @TempDir
    Path folder;

    private int searches;
    private final FreeTypeFonts fonts = new FreeTypeFonts(() -> {
        searches++;
        return List.of(folder);
    });

    @AfterEach
    void close() {
        fonts.close();
    }

    @Test
    void theFoldersAreListedOnceAndOnlyForWhatTheDefaultFontLacks() {
        Face face = fonts.defaultFace(false);
        face.rasterize("Ж", false, 20, 0, 0);
        face.advance("سلام", true);
        assertThat(searches).isZero();

        face.advance("中", false);
        face.advance("文", false);
        assertThat(searches).isOne();
    }

    @Test
    void aFamilyGivesItsUprightFormOfTheWantedWeight() throws IOException {
        for (String form : List.of("Serif-BoldItalic", "Serif-Bold", "Serif-Italic", "Serif", "SansMono")) {
            Files.write(folder.resolve(form + ".ttf"), dejaVu(form));
        }

        for (boolean bold : new boolean[] {false, true}) {
            Face expected = fonts.open("a.ttf", dejaVu(bold ? "Serif-Bold" : "Serif"));
            assertThat(fonts.systemFace("serif", bold)
                            .rasterize("a", false, 30, 0, 0)
                            .bytes())
                    .isEqualTo(expected.rasterize("a", false, 30, 0, 0).bytes());
        }
        assertThat(fonts.systemFace("dejavu sans mono", true).isBold()).isFalse();
        assertThat(fonts.systemFace("DejaVu", false)).isNull();
    }

    @Test
    void eachSystemHasItsFolders() {
        assertThat(FontFolders.of("Windows 11", "/me", Map.of("SystemRoot", "/win", "LOCALAPPDATA", "/local")))
                .containsExactly(Path.of("/win/Fonts"), Path.of("/local/Microsoft/Windows/Fonts"));
        assertThat(FontFolders.of("Mac OS X", "/me", Map.of()))
                .contains(Path.of("/System/Library/Fonts"), Path.of("/me/Library/Fonts"));
        assertThat(FontFolders.of("Linux", "/me", Map.of("XDG_DATA_DIRS", "/usr/share:/opt/data")))
                .contains(Path.of("/usr/share/fonts"), Path.of("/opt/data/fonts"), Path.of("/me/.local/share/fonts"))
                .doesNotHaveDuplicates();
    }

    /** Android and the browser go by the first, so a difference would choose different fonts there. */
    @Test
    void theEnginesOwnReadingOfACharacterMapAgreesWithFreeTypes() throws IOException {
        for (String form : List.of("Sans", "Serif-Italic")) {
            FontFile tables = FontFile.of(dejaVu(form));
            Face face = fonts.open("a.ttf", dejaVu(form));

            assertThat(IntStream.range(0, 0x20000).filter(character -> tables.has(character) != face.has(character)))
                    .isEmpty();
        }
    }

    /** Android and the browser go by the second, so a difference would break lines differently there. */
    @Test
    void theDefaultFontsOldKerningTableAgreesWithItsNewOne() throws IOException {
        int[] letters = "AFLTVWYafkortvwy.,-’\"ÄÅÖàéöýąčłŸ".chars().toArray();
        for (boolean bold : new boolean[] {false, true}) {
            Face shaped = fonts.open("a.ttf", dejaVu(bold ? "Sans-Bold" : "Sans"));
            for (int left : letters) {
                for (int right : letters) {
                    assertThat(fonts.defaultFace(bold).kerning(left, right))
                            .as("%c%c", left, right)
                            .isCloseTo(shaped.kerning(left, right), within(1e-5f));
                }
            }
        }
    }

    private static byte[] dejaVu(String form) throws IOException {
        try (InputStream in = SystemFontsTest.class.getResourceAsStream(
                "/net/sf/jasperreports/fonts/dejavu/DejaVu" + form + ".ttf")) {
            return in.readAllBytes();
        }
    }
}
