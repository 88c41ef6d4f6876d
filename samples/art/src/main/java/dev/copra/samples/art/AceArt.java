package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.*;
import static dev.copra.samples.art.Shapes.*;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The pictures and sounds of Coral Ace, the plane shooter. */
final class AceArt {
    private static final Shape HEART = path("M 0 11 C -20 -2 -9 -17 0 -6 C 9 -17 20 -2 0 11 Z");

    private AceArt() {}

    static void saveAll(Path game) throws IOException, InterruptedException {
        Path assets = Files.createDirectories(game.resolve("src/main/resources/assets"));
        SheetPacker sheet = new SheetPacker(720);
        AceScenery.addAll(sheet);
        AcePlanes.addAll(sheet);
        addSmallThings(sheet);
        sheet.save(assets, "sprites");
        AceScenery.ripples().save(assets.resolve("ripples.png"));
        Lettering.logo("CORAL", "ACE").save(assets.resolve("logo.png"));
        icon().save(game.resolve("src/main/icon.png"));
        saveSounds(Files.createDirectories(assets.resolve("sounds")));
    }

    private static void addSmallThings(SheetPacker sheet) {
        sheet.add("ring", 128, 128, p -> {
            Color clear = rgba(0xFFFFFF, 0);
            p.fill(circle(0, 0, 61), glow(0, 0, 61, clear, clear, clear, rgba(0xFFFFFF, 20), rgba(0xFFFFFF, 130)));
            p.stroke(circle(0, 0, 61), 2.5, Color.WHITE);
        });
        sheet.add("puff", 64, 64, p -> {
            Shape puff = joined(circle(-9, -8, 19), circle(11, -6, 18), circle(-10, 11, 17), circle(9, 11, 19));
            p.fill(puff, Color.WHITE);
            p.fill(rim(puff, 4, 6), rgb(0xE2D2CC));
        });
        sheet.add("power", 60, 60, p -> badge(p, ORANGE, path("M 4 -14 L -9 3 L -1 3 L -4 14 L 9 -3 L 1 -3 Z")));
        sheet.add("repair", 60, 60, p -> badge(p, rgb(0x2FB872), HEART));
        sheet.add("bomb", 60, 60, p -> badge(p, rgb(0x5B6CF0), star(8, 14, 7)));
        sheet.add("shot", 16, 44, p -> {
            Shape shot = path("M 0 -20 Q 11 -14 0 22 Q -11 -14 0 -20 Z");
            p.stroke(shot, 2.4, down(-20, 22, rgba(0x0B3C8A, 170), rgba(0x0B3C8A, 0)));
            p.fill(shot, down(-20, 22, Color.WHITE, rgb(0x8FF3FF), rgba(0x5FD8FF, 40)));
            p.fill(oval(0, -9, 2.8, 9), Color.WHITE);
        });
        sheet.add("star", 36, 36, p -> p.inked(star(5, 14, 7.5), down(-14, 12, rgb(0xFFF2A0), GOLD, ORANGE)));
        sheet.add("heart", 36, 32, p -> p.at(0, 0, 0, 1.15, () -> p.inked(HEART, down(-9, 11, rgb(0xFF8A94), CORAL))));
        sheet.add("pellet", 32, 32, p -> {
            p.fill(circle(0, 0, 16), glow(0, 0, 16, rgb(0xFF3D8B), rgba(0xFF3D8B, 200), rgba(0xFF3D8B, 0)));
            p.inked(circle(0, 0, 7.5), rgb(0xFF4F9A));
            p.fill(circle(0, 0, 4.4), Color.WHITE);
        });
        sheet.add("pause", 24, 24, p -> p.fill(joined(box(-9, -10, 7, 20, 2), box(2, -10, 7, 20, 2)), Color.WHITE));
    }

    private static void badge(Picture p, Color color, Shape emblem) {
        p.fill(circle(0, 0, 30), glow(0, 0, 30, Color.WHITE, Color.WHITE, rgba(0xFFFFFF, 220), rgba(0xFFFFFF, 0)));
        p.inked(circle(0, 0, 20), down(-20, 20, color.brighter(), color));
        p.fill(moved(emblem, 0, 1.5), color.darker());
        p.fill(emblem, Color.WHITE);
    }

    private static Shape star(int points, double outer, double inner) {
        Path2D star = new Path2D.Double();
        star.moveTo(0, -outer);
        for (int corner = 1; corner < 2 * points; corner++) {
            double reach = corner % 2 == 0 ? outer : inner;
            star.lineTo(reach * Math.sin(corner * Math.PI / points), -reach * Math.cos(corner * Math.PI / points));
        }
        star.closePath();
        return star;
    }

    private static Picture icon() {
        Picture p = new Picture(256, 256);
        p.fill(box(0, 0, 256, 256, 0), down(0, 256, rgb(0x1763B5), rgb(0x27B4CF)));
        p.at(128, 130, 30, 2.1, () -> AcePlanes.player(p));
        return p;
    }

    private static void saveSounds(Path folder) throws IOException, InterruptedException {
        // As long as the time between two shots, since the game loops it.
        new Clip(0.12)
                .tone(0, 0.08, 760, 240, 0.1)
                .noise(0, 0.04, 4000, 900, 0.1)
                .save(folder.resolve("gun.wav"));
        new Clip(0.46)
                .noise(0, 0.45, 2600, 150, 0.8)
                .tone(0, 0.25, 170, 45, 0.5)
                .save(folder.resolve("boom.wav"));
        new Clip(1.41).noise(0, 1.4, 1800, 60, 1.4).tone(0, 0.9, 110, 28, 0.8).save(folder.resolve("blast.wav"));
        new Clip(0.52).tone(0, 0.5, 700, 90, 0.5).noise(0, 0.3, 4000, 300, 0.7).save(folder.resolve("hurt.wav"));
        new Clip(0.22)
                .tone(0, 0.08, 1319, 1319, 0.12)
                .tone(0.05, 0.16, 1760, 1760, 0.12)
                .save(folder.resolve("star.wav"));
        TrailSounds.run(0.05, 0, 2, 4, 7, 9, 11).save(folder.resolve("pickup.wav"));
        Clip alarm = new Clip(2.2);
        for (int wail = 0; wail < 3; wail++) {
            alarm.tone(wail * 0.7, 0.75, 330, 880, 0.4).tone(wail * 0.7, 0.75, 336, 890, 0.25);
        }
        alarm.save(folder.resolve("alarm.wav"));
        TrailSounds.run(0.12, 0, 2, 4, 7, 4, 7, 9, 11, 14).save(folder.resolve("victory.wav"));
        TrailSounds.save(
                folder.resolve("flight.ogg"),
                TrailSounds.tune(
                        -3,
                        0.17,
                        true,
                        "1156114545364255",
                        "1.15-.58 --7-5-3- 5.57-.9c --a-8-6- 1.15-.58 --9-a-c- b-a-8-6- 9---5--- "
                                + "b.b.a.8- 9.9.7.5- a.a.9.7- 8-a-d--- b-d-b-8- 9-b-9-6- 5.7.9.c. c-b-a-9-"));
        TrailSounds.save(
                folder.resolve("boss.ogg"),
                TrailSounds.tune(
                        -5,
                        0.14,
                        true,
                        "66436623",
                        "6.66.68. 6.66.a9. 8.88.86. 7.7.a.7. d.dd.da. d.dd.ca. b.9.6.9. a.7.3.7."));
    }
}
