package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.*;
import static dev.copra.samples.art.Shapes.*;

import java.awt.Color;
import java.awt.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/** The pictures and sounds of the game that a new project starts with. */
final class StarterArt {
    private static final int HORIZON = 372;

    private StarterArt() {}

    static void saveAll(Path sample) throws IOException {
        Path assets = Files.createDirectories(sample.resolve("src/main/resources/assets"));
        beach().save(assets.resolve("beach.png"));
        Coconut.hero().save(assets.resolve("hero.png"));
        Fruits.sheet(2).save(assets.resolve("fruit.png"));
        heart().save(assets.resolve("heart.png"));
        Effects.point().save(assets.resolve("catch.wav"));
        Effects.bump().save(assets.resolve("miss.wav"));
        Icons.hello().save(sample.resolve("src/main/icon.png"));
    }

    private static Picture beach() {
        Picture p = new Picture(960, 540);
        p.fill(box(0, 0, 960, HORIZON, 0), down(0, HORIZON, rgb(0x2A7FC9), rgb(0x62BDE6), rgb(0xC9F3E6)));
        for (int ring = 0; ring < 3; ring++) {
            p.fill(circle(790, 104, 46 + ring * 20), rgba(0xFFF6DF, 40));
        }
        p.fill(circle(790, 104, 40), down(64, 144, CREAM, rgb(0xFFE9A8)));
        Sky.cloud(p, 270, 150, 0.9, 0xFFFFFF, 0xCDEBF7);
        Sky.cloud(p, 700, 172, 0.6, 0xFFFFFF, 0xCDEBF7);
        Sky.cloud(p, 420, 318, 0.45, 0xFFFFFF, 0xDDF6F0);
        p.fill(Islands.peak(700, HORIZON, 130, 74), rgb(0x86CFD6));
        p.fill(Islands.peak(610, HORIZON, 90, 36), rgb(0x68BFCB));
        p.fill(Islands.peak(220, HORIZON, 100, 28), rgb(0x86CFD6));
        shore(p);
        p.at(44, 486, 4, 4.1, () -> palm(p));
        p.at(944, 476, -24, 3.4, () -> palm(p));
        return p;
    }

    private static void shore(Picture p) {
        p.fill(box(0, HORIZON, 960, 110, 0), down(HORIZON, 460, rgb(0x1F97C4), rgb(0x5FE0D2)));
        Random random = new Random(3);
        for (int ripple = 0; ripple < 26; ripple++) {
            p.fill(
                    box(random.nextInt(930), HORIZON + 6 + random.nextInt(56), 16 + random.nextInt(40), 2.4, 1.2),
                    rgba(0xFFFFFF, 110));
        }
        Shape sand = path("M -20 450 Q 120 436 260 452 Q 400 468 540 454 Q 700 436 820 452 Q 900 462 980 448"
                + " L 980 560 L -20 560 Z");
        p.fill(moved(sand, 12, -8), Color.WHITE);
        p.fill(sand, rgb(0xF0CF96));
        p.fill(moved(sand, -10, 9), down(450, 540, rgb(0xFFE9B3), rgb(0xF5C078)));
        for (int grain = 0; grain < 50; grain++) {
            p.fill(oval(random.nextInt(960), 480 + random.nextInt(56), 2.4, 1.3), rgba(0xC98450, 90));
        }
    }

    private static void palm(Picture p) {
        p.fill(oval(1, 1.5, 9, 1.6), rgba(0xC98450, 90));
        Islands.palm(p, down(-56, 0, rgb(0x8D4F31), rgb(0xC98450)), down(-9, 3, LEAF, DARK_LEAF));
    }

    private static Picture heart() {
        Picture p = new Picture(44, 40);
        p.inked(path("M 22 36 C -8 16 8 -6 22 10 C 36 -6 52 16 22 36 Z"), down(4, 36, rgb(0xFF8A94), CORAL));
        p.fill(oval(13, 12, 3.2, 2.4), rgba(0xFFFFFF, 190));
        return p;
    }
}
