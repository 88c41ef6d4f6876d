package dev.copra.tools.kinds;

import dev.copra.assets.AssetFile;
import dev.copra.math.Color;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.Label;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.text.Font;
import dev.copra.text.TextAlignment;
import dev.copra.text.internal.BmFont;
import dev.copra.text.internal.BmFontReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** BMFonts, character maps, and TrueType and OpenType fonts. */
final class FontKind implements AssetKind {
    private static final Set<String> EXTENSIONS = Set.of("fnt", "ttf", "otf", "ttc");
    private static final String PANGRAM = "Wavy jugs of quartz pack my fixed bolt, then 0123456789.";
    private static final int MOST_SHOWN = 1024;
    private static final int COLUMNS = 32;
    private static final float MARGIN = 16;

    /** Shows white letters and black ones alike. */
    private static final Color BACKGROUND = Color.rgb(0x5B6B8C);

    @Override
    public String name() {
        return "font";
    }

    @Override
    public boolean recognizes(AssetFile file) {
        return switch (file.extension()) {
            case "xml" -> file.xml().name().equals("font") && file.xml().findChild("common") != null;
            case "plist" -> file.plist().has("firstChar");
            case "txt" -> file.firstCharacter() == 'i' && file.text("GBK").startsWith("info face=");
            default -> EXTENSIONS.contains(file.extension());
        };
    }

    @Override
    public void describe(Director director, String path, Map<String, Object> facts) {
        Font font = director.fonts().load(path);
        AssetFile file = director.assets().open(path);
        if (BmFontReader.recognizes(file)) {
            BmFont parsed = BmFontReader.read(file);
            facts.put(
                    "distinctGlyphs",
                    parsed.chars().stream().map(BmFont.Char::id).distinct().count());
            facts.put("lineHeight", parsed.lineHeight());
            facts.put("base", parsed.base());
            facts.put("kernings", parsed.kernings().size());
            facts.put("pages", parsed.pages());
            facts.put("encoding", parsed.encoding());
        } else {
            facts.put("characters", charactersOf(font).count());
            facts.put("lineHeightInEms", font.lineHeight(1));
        }
    }

    /** Shows a sentence, if the font can write it, above a table of the font's first characters. */
    @Override
    public Node preview(Director director, String path, boolean objects) {
        Font font = director.fonts().load(path);
        int[] characters = charactersOf(font)
                .filter(character -> character > ' ')
                .limit(MOST_SHOWN)
                .toArray();
        List<Label> cells = new ArrayList<>();
        float cell = font.lineHeight(font.naturalSize());
        for (int character : characters) {
            Label label = new Label(Character.toString(character), font);
            cell = Math.max(cell, Math.min(label.getWidth(), 2 * label.getHeight()));
            cells.add(label);
        }
        cell = (float) Math.ceil(cell * 1.15f);
        int columns = Math.min(COLUMNS, (int) Math.ceil(Math.sqrt(2.0 * characters.length + 1)));
        int rows = (characters.length + columns - 1) / columns;

        Label sentence = new Label(PANGRAM.chars().allMatch(font::has) ? PANGRAM : "", font);
        sentence.setAlignment(TextAlignment.LEFT);
        sentence.setDimensions(columns * cell, 0);
        sentence.setAnchorPoint(0, 0);
        sentence.setPosition(MARGIN, 2 * MARGIN + rows * cell);
        float heading = sentence.getText().isEmpty() ? 0 : MARGIN + (float) Math.ceil(sentence.getHeight());

        Node sheet = new ColorRect(columns * cell + 2 * MARGIN, rows * cell + heading + 2 * MARGIN, BACKGROUND);
        sheet.addChild(sentence);
        for (int i = 0; i < cells.size(); i++) {
            int row = rows - 1 - i / columns;
            sheet.addChild(cells.get(i))
                    .setPosition(MARGIN + (i % columns + 0.5f) * cell, MARGIN + (row + 0.5f) * cell);
        }
        return sheet;
    }

    private static IntStream charactersOf(Font font) {
        return IntStream.rangeClosed(0, Character.MAX_CODE_POINT).filter(font::has);
    }
}
