package dev.copra.samples.art;

import static dev.copra.samples.art.Shapes.*;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Lays the platformer's cast out in one picture, which is both a sprite sheet for the game and a tileset for Tiled. */
final class TrailSheet {
    private static final int CELL = 64;
    private static final int COLUMNS = 8;
    private static final int ROWS = 8;

    private final Picture p = new Picture(COLUMNS * CELL, ROWS * CELL);
    private final List<String> names = new ArrayList<>();

    /** Draws one frame, given how far it is through its animation, from 0 to just under 1. */
    private interface Pose {
        void draw(double phase);
    }

    TrailSheet() {
        add("hero", 12, t -> TrailCast.standing(p, 2 * t, t > 0.9 ? TrailCast.Face.BLINKING : TrailCast.Face.AWAKE));
        add("hero-run", 8, t -> TrailCast.running(p, t));
        add("hero-jump", 1, t -> TrailCast.airborne(p, true, TrailCast.Face.AWAKE));
        add("hero-fall", 1, t -> TrailCast.airborne(p, false, TrailCast.Face.AWAKE));
        add("hero-hurt", 1, t -> TrailCast.airborne(p, false, TrailCast.Face.DAZED));
        add("hero-cheer", 1, t -> TrailCast.airborne(p, false, TrailCast.Face.GLAD));
        add("crab", 6, t -> TrailCast.crab(p, t));
        add("wasp", 4, t -> TrailCast.wasp(p, t));
        add("puffer", 4, t -> TrailCast.puffer(p, t));
        add("coin", 8, t -> TrailCast.coin(p, t));
        add("star", 1, t -> TrailCast.star(p, true));
        add("star-empty", 1, t -> TrailCast.star(p, false));
        add("spring", 4, t -> TrailCast.spring(p, t == 0 ? 0 : 16 - 28 * t));
        add("checkpoint", 1, t -> TrailCast.flag(p, 0, false));
        add("checkpoint-raised", 6, t -> TrailCast.flag(p, t, true));
    }

    /** Returns the tile that stands for a kind of actor. */
    int tileOf(String kind) {
        return names.indexOf(kind + "_1");
    }

    void save(Path folder) throws IOException {
        p.save(folder.resolve("actors.png"));

        StringJoiner json =
                new StringJoiner(",\n", "{\n\"meta\": {\"image\": \"actors.png\"},\n\"frames\": {\n", "\n}\n}\n");
        StringJoiner tsx = new StringJoiner("\n", """
                <?xml version="1.0" encoding="UTF-8"?>
                <tileset version="1.10" name="actors" tilewidth="128" tileheight="128" tilecount="64" columns="8" objectalignment="bottom">
                 <image source="actors.png" width="1024" height="1024"/>
                """, "\n</tileset>\n");
        for (int id = 0; id < names.size(); id++) {
            String name = names.get(id);
            json.add(String.format(
                    Locale.ROOT,
                    "  \"%s\": {\"frame\": {\"x\": %d, \"y\": %d, \"w\": 128, \"h\": 128}}",
                    name,
                    id % COLUMNS * 2 * CELL,
                    id / COLUMNS * 2 * CELL));
            if (name.matches("[a-z]+_1")) {
                tsx.add(" <tile id=\"" + id + "\" type=\"" + name.replace("_1", "") + "\"/>");
            }
        }
        Files.writeString(folder.resolve("actors.json"), json.toString());
        Files.writeString(folder.resolve("actors.tsx"), tsx.toString());
    }

    private void add(String name, int frames, Pose pose) {
        for (int frame = 0; frame < frames; frame++) {
            double phase = frame / (double) frames;
            int id = names.size();
            int row = id / COLUMNS;
            p.within(
                    box(id % COLUMNS * CELL, row * CELL, CELL, CELL, 0),
                    () -> p.at((id % COLUMNS + 0.5) * CELL, (row + 1) * CELL, 0, 1, () -> pose.draw(phase)));
            names.add(name + "_" + (frame + 1));
        }
    }
}
