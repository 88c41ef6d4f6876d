package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.down;
import static dev.copra.samples.art.Paints.rgb;
import static dev.copra.samples.art.Shapes.box;
import static dev.copra.samples.art.Shapes.oval;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The pictures and sounds of Counting Picnic. {@code picnic-font.py} makes its font. */
final class PicnicArt {
    private PicnicArt() {}

    static void saveAll(Path game) throws IOException, InterruptedException {
        Path assets = game.resolve("src/main/resources/assets");
        Path art = Files.createDirectories(assets.resolve("art"));
        SheetPacker friends = new SheetPacker(584);
        PicnicFriends.addBodies(friends);
        PicnicFriends.addParts(friends);
        friends.save(art, "friends");
        SheetPacker things = new SheetPacker(752);
        PicnicProps.addLarge(things);
        PicnicFood.addAll(things);
        PicnicProps.addSmall(things);
        things.save(art, "things");
        PicnicProps.hills().save(art.resolve("hills.png"));
        PicnicProps.blanket().save(art.resolve("blanket.png"));
        icon().save(game.resolve("src/main/icon.png"));
        saveSounds(Files.createDirectories(assets.resolve("sounds")));
    }

    /** All are in C major, as the tune is, so a handful of fingers still makes music. */
    private static void saveSounds(Path folder) throws IOException, InterruptedException {
        double c = Tunes.pitch(12);
        double e = Tunes.pitch(16);
        double g = Tunes.pitch(19);
        new Clip(0.71).tone(0, 0.7, c, c, 0.4).tone(0, 0.2, 2 * c, 2 * c, 0.1).save(folder.resolve("note.wav"));
        new Clip(0.13).tone(0, 0.12, g / 2, g, 0.3).save(folder.resolve("lift.wav"));
        new Clip(0.33)
                .tone(0, 0.16, g / 2, e / 2, 0.25)
                .tone(0.12, 0.2, e / 2, c, 0.2)
                .save(folder.resolve("boing.wav"));
        new Clip(0.25)
                .noise(0, 0.09, 2600, 500, 0.4)
                .noise(0.13, 0.1, 2000, 400, 0.3)
                .tone(0, 0.1, c / 2, c / 4, 0.2)
                .save(folder.resolve("munch.wav"));
        new Clip(0.11)
                .tone(0, 0.1, c, 3 * c, 0.3)
                .noise(0, 0.04, 5000, 900, 0.3)
                .save(folder.resolve("pop.wav"));
        new Clip(0.45)
                .tone(0, 0.13, e, 2 * c, 0.24)
                .tone(0.12, 0.13, e, 2 * c, 0.22)
                .tone(0.24, 0.2, c, g, 0.22)
                .save(folder.resolve("giggle.wav"));
        TrailSounds.run(0.09, 0, 2, 4, 7, 4, 7, 9, 11).save(folder.resolve("cheer.wav"));
        TrailSounds.save(
                folder.resolve("picnic.ogg"),
                TrailSounds.tune(
                        0,
                        0.3,
                        false,
                        "1415145141254151",
                        "1.3.5-3. 4.6.8-6. 5.3.5.8. 7-5-2-.. 3.5.8-5. 6.4.6-8. 9.7.5.7. 8---.... "
                                + "6-6.8.6. 5-5.8.5. 4.2.4.6. 5---2-.. 4.6.8.6. 5.3.1.3. 2.5.4.2. 1---...."));
    }

    private static Picture icon() {
        Picture p = new Picture(256, 256);
        p.fill(box(0, 0, 256, 256, 0), down(0, 200, rgb(0x7FD0FA), rgb(0xE2F7FF)));
        p.fill(oval(128, 270, 220, 90), rgb(0xA2DD72));
        p.at(128, 136, 0, 0.72, () -> {
            PicnicFriends.bunny(p);
            PicnicFriends.openEyes(p, 1);
            PicnicFriends.smile(p);
            p.at(0, 100, 0, 0.75, () -> PicnicFood.strawberry(p));
        });
        return p;
    }
}
