package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.*;
import static dev.copra.samples.art.Shapes.*;

import java.awt.Color;
import java.awt.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Pictures that only the showcase's pages about loading use, so that nothing else keeps them in memory. */
final class Gems {
    private static final List<Map.Entry<String, Color>> KINDS = List.of(
            Map.entry("ruby", CORAL),
            Map.entry("amber", ORANGE),
            Map.entry("topaz", GOLD),
            Map.entry("emerald", LEAF),
            Map.entry("sapphire", rgb(0x4DB5F0)),
            Map.entry("amethyst", rgb(0xB084F5)));

    private Gems() {}

    static void saveAll(Path assets) throws IOException {
        Path gems = Files.createDirectories(assets.resolve("loading/gems"));
        for (Map.Entry<String, Color> kind : KINDS) {
            gem(kind.getValue()).save(gems.resolve(kind.getKey() + ".png"));
        }
        gem(LEAF).saveHalved(assets.resolve("loading/jewel.png"));
        gem(LEAF).save(assets.resolve("loading/jewel@2x.png"));
    }

    private static Picture gem(Color color) {
        Picture p = new Picture(56, 56);
        Shape outline = path("M 16 9 L 40 9 L 52 23 L 28 50 L 4 23 Z");
        p.stroke(outline, 4, INK);
        p.fill(outline, color);
        p.fill(path("M 16 9 L 28 9 L 18 23 L 4 23 Z"), rgba(0xFFFFFF, 130));
        p.fill(path("M 28 9 L 38 23 L 18 23 Z"), rgba(0xFFFFFF, 70));
        p.fill(path("M 4 23 L 18 23 L 28 50 Z"), rgba(0xFFFFFF, 40));
        p.fill(path("M 38 23 L 52 23 L 28 50 Z"), rgba(0x2B1B4D, 80));
        p.stroke(path("M 4 23 L 52 23 M 28 9 L 18 23 L 28 50 L 38 23 L 28 9"), 0.6, CREAM);
        return p;
    }
}
