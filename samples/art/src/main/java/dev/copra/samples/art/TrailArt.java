package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.*;
import static dev.copra.samples.art.Shapes.*;

import java.awt.Color;
import java.awt.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** All the assets of the platformer, Coconut Trail. */
final class TrailArt {
    private TrailArt() {}

    static void saveAll(Path game) throws IOException, InterruptedException {
        Path assets = game.resolve("src/main/resources/assets");
        Path art = Files.createDirectories(assets.resolve("art"));
        TrailSheet sheet = new TrailSheet();
        sheet.save(art);
        TrailTiles.save(art);
        TrailProp.saveAll(art);
        TrailBackdrops.saveAll(art);
        TrailLevels.saveAll(Files.createDirectories(assets.resolve("maps")), sheet);
        TrailSounds.saveAll(Files.createDirectories(assets.resolve("sounds")));

        Path menus = Files.createDirectories(assets.resolve("menus"));
        Lettering.logo("COCONUT", "TRAIL").save(menus.resolve("logo.png"));
        Lettering.heading("CHOOSE A TRAIL").save(menus.resolve("choose.png"));
        Lettering.heading("PAUSED").save(menus.resolve("paused.png"));
        Lettering.heading("WELL DONE").save(menus.resolve("well-done.png"));
        Lettering.heading("HOME AT LAST").save(menus.resolve("home.png"));
        for (TrailTheme theme : TrailTheme.ALL) {
            postcard(theme).save(menus.resolve(theme.name() + ".png"));
        }
        icon().save(game.resolve("src/main/icon.png"));
    }

    /** A glimpse of a level, for choosing it. */
    private static Picture postcard(TrailTheme theme) {
        Picture p = new Picture(184, 116);
        Shape frame = box(2, 2, 180, 112, 12);
        p.fill(frame, down(0, 96, theme.sky().toArray(Color[]::new)));
        p.shade(circle(136, theme.equals(TrailTheme.DUSK) ? 58 : 30, 15), rgb(0xFFF8D8));
        p.shade(Islands.peak(60, 110, 70, 76), theme.far().from(30, 110));
        p.shade(Islands.peak(160, 110, 60, 46), theme.near().from(60, 120));
        p.shade(oval(70, 136, 140, 44), rgb(theme.turf().first()));
        p.shade(oval(70, 143, 140, 44), rgb(theme.turf().second()));
        p.shade(oval(70, 151, 140, 44), rgb(theme.soil().first()));
        p.at(42, 96, 0, 0.4, () -> TrailProp.PALM.draw(p));
        p.at(112, theme.equals(TrailTheme.DUSK) ? 80 : 97, 0, 0.85, () -> {
            switch (theme.name()) {
                case "day" -> TrailCast.crab(p, 0);
                case "dusk" -> TrailCast.wasp(p, 0);
                default -> p.at(0, 0, 0, 0.45, () -> TrailProp.GOAL.draw(p));
            }
        });
        p.stroke(frame, 3, INK);
        return p;
    }

    private static Picture icon() {
        Picture p = new Picture(256, 256);
        p.fill(box(0, 0, 256, 256, 0), down(0, 230, TrailTheme.DAY.sky().toArray(Color[]::new)));
        p.fill(oval(128, 290, 220, 82), TrailTheme.DAY.turf().from(208, 256));
        p.at(126, 206, 0, 2.8, () -> TrailCast.airborne(p, true, TrailCast.Face.AWAKE));
        return p;
    }
}
