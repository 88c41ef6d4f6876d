package dev.copra.samples.art;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The lettering as a BMFont, in its text encoding. */
final class PosterFont {
    private static final String CHARACTERS = "ADEFGLMNOPRSTUVY0123456789";
    private static final List<String> KERNED = List.of("AV", "VA", "AT", "TA", "AY", "YA", "LV", "LT", "LY");
    private static final int COLUMNS = 9;
    private static final int WIDTH = 54;
    private static final int HEIGHT = 68;

    private PosterFont() {}

    static void save(Path folder) throws IOException {
        int rows = (CHARACTERS.length() + COLUMNS - 1) / COLUMNS;
        Picture page = new Picture(COLUMNS * WIDTH, rows * HEIGHT);
        StringBuilder font = new StringBuilder("info face=\"Poster\" size=56\n")
                .append("common lineHeight=" + HEIGHT + " base=56 pages=1 packed=0\n")
                .append("page id=0 file=\"poster.png\"\n")
                .append("char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=22 page=0\n");
        for (int i = 0; i < CHARACTERS.length(); i++) {
            int x = i % COLUMNS * WIDTH;
            int y = i / COLUMNS * HEIGHT;
            Lettering.letter(page, CHARACTERS.charAt(i), x + WIDTH / 2.0, y + 14);
            font.append("char id=" + (int) CHARACTERS.charAt(i) + " x=" + x + " y=" + y + " width=" + WIDTH + " height="
                    + HEIGHT + " xoffset=-7 yoffset=0 xadvance=40 page=0\n");
        }
        for (String pair : KERNED) {
            font.append("kerning first=" + (int) pair.charAt(0) + " second=" + (int) pair.charAt(1) + " amount=-7\n");
        }
        page.saveHalved(folder.resolve("poster.png"));
        Files.writeString(folder.resolve("poster.fnt"), font);
    }
}
