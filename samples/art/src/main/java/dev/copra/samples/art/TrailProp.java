package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.*;
import static dev.copra.samples.art.Shapes.*;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** The platformer's larger things, which make a tileset of separate pictures. Each stands on its bottom edge. */
enum TrailProp {
    RAFT(144, 26),
    GOAL(168, 156),
    PALM(176, 208),
    BUSH(104, 52),
    ROCK(64, 36),
    SIGN(52, 56);

    final int width;
    final int height;

    TrailProp(int width, int height) {
        this.width = width;
        this.height = height;
    }

    static void saveAll(Path folder) throws IOException {
        StringJoiner tsx = new StringJoiner("\n", """
                <?xml version="1.0" encoding="UTF-8"?>
                <tileset version="1.10" name="props" tilewidth="352" tileheight="416" tilecount="6" columns="0" objectalignment="bottom">
                """, "\n</tileset>\n");
        for (TrailProp prop : values()) {
            String name = prop.name().toLowerCase(Locale.ROOT);
            Picture p = new Picture(prop.width, prop.height);
            p.at(prop.width / 2.0, prop.height, 0, 1, () -> prop.draw(p));
            p.save(folder.resolve(name + ".png"));
            tsx.add(String.format(
                    Locale.ROOT,
                    " <tile id=\"%d\" type=\"%s\"><image source=\"%2$s.png\" width=\"%d\" height=\"%d\"/></tile>",
                    prop.ordinal(),
                    name,
                    2 * prop.width,
                    2 * prop.height));
        }
        Files.writeString(folder.resolve("props.tsx"), tsx.toString());
    }

    void draw(Picture p) {
        switch (this) {
            case RAFT -> raft(p);
            case GOAL -> hut(p);
            case PALM -> palm(p);
            case BUSH -> bush(p);
            case ROCK -> rock(p);
            case SIGN -> sign(p);
        }
    }

    private static void raft(Picture p) {
        for (int x = -60; x <= 60; x += 20) {
            p.inked(circle(x, -11, 9), rgb(0xC98450));
            p.fill(circle(x, -11, 6), rgb(0xF7D9A0));
            p.stroke(circle(x, -11, 2.6), 1.2, rgb(0xC98450));
        }
        p.inked(box(-70, -24, 140, 8, 4), down(-24, -16, rgb(0x7FF0DC), rgb(0x1AA5BD)));
    }

    private static void hut(Picture p) {
        for (int x = -54; x < 54; x += 12) {
            p.inked(box(x, -90, 12, 94, 3), across(x, x + 12, rgb(0xF7D9A0), rgb(0xDDA25E)));
        }
        p.inked(box(-21, -60, 42, 84, 21), down(-60, 0, ORANGE, rgb(0xFFF2A0)));
        for (int tier = 0; tier < 3; tier++) {
            double half = 79 - tier * 21;
            double eave = -76 - tier * 22;
            Path2D thatch = new Path2D.Double();
            thatch.moveTo(-half, eave);
            for (int tuft = 0; tuft < 7 - tier; tuft++) {
                double step = 2 * half / (7 - tier);
                thatch.quadTo(-half + (tuft + 0.5) * step, eave + 13, -half + (tuft + 1) * step, eave);
            }
            thatch.lineTo(half - 35, eave - 31);
            thatch.lineTo(35 - half, eave - 31);
            thatch.closePath();
            p.inked(thatch, down(eave - 30, eave + 6, rgb(0xD9803A), GOLD));
        }
        for (int x : new int[] {-38, 38}) {
            p.stroke(moved(path("M 0 -70 L 0 -56"), x, 0), 1.6, INK);
            p.inked(oval(x, -49, 7, 8), down(-57, -41, rgb(0xFFB0A0), CORAL));
        }
    }

    private static void palm(Picture p) {
        for (int ring = 0; ring < 9; ring++) {
            p.at(-8 + ring * ring * 0.2, -ring * 17.0, ring * 1.4, 1 - ring * 0.035, () -> {
                Shape piece = path("M -9 3 L -11 -18 Q 0 -22 11 -18 L 9 3 Q 0 6 -9 3 Z");
                p.stroke(piece, 3, rgb(0x6B4440));
                p.fill(piece, across(-10, 10, rgb(0xDDA870), rgb(0xAE7448)));
            });
        }
        for (int degrees : new int[] {-52, 34, -10}) {
            for (int side : new int[] {-1, 1}) {
                Shape frond = AffineTransform.getScaleInstance(side, 1)
                        .createTransformedShape(
                                path(
                                        "M 0 0 C 20 -26 58 -22 76 10 L 60 2 L 57 -5 L 52 2 L 38 -1 L 34 -7 L 30 1 Q 14 2 0 5 Z"));
                p.at(7, -152, side * degrees, degrees < -50 ? 0.72 : 1, () -> {
                    p.stroke(frond, 3, rgb(0x1B5F60));
                    p.fill(frond, down(-18, 6, rgb(degrees > 0 ? 0x45BE6E : 0x8FE57A), rgb(0x27A074)));
                });
            }
        }
        for (Shape nut : List.of(circle(0, -144, 7), circle(13, -143, 7))) {
            p.stroke(nut, 3, rgb(0x4A2B30));
            p.fill(nut, rgb(0x9A5A36));
        }
    }

    private static void bush(Picture p) {
        for (int degrees : new int[] {-74, 74, -48, 48, -22, 22, 0}) {
            p.at(degrees / 8.0, 2, degrees, 1 - Math.abs(degrees) / 400.0, () -> {
                Shape leaf = path("M 0 0 C -16 -16 -10 -38 0 -50 C 10 -38 16 -16 0 0 Z");
                p.stroke(leaf, 2.6, rgb(0x1B6F68));
                p.fill(leaf, down(-50, 0, rgb(0x7FDD82), DARK_LEAF));
                p.stroke(path("M 0 -4 L 0 -36"), 1.2, rgba(0x1B6F68, 130));
            });
        }
    }

    private static void rock(Picture p) {
        for (Shape stone : List.of(
                path("M -28 4 Q -28 -26 -10 -32 Q 12 -34 18 4 Z"), path("M 6 4 Q 8 -16 19 -16 Q 29 -14 29 4 Z"))) {
            p.stroke(stone, 2.6, rgb(0x5E5588));
            p.fill(stone, down(-32, 0, rgb(0xD5CFE6), rgb(0x9C93BE)));
            p.fill(rim(stone, 5, 0), rgba(0x2B1B4D, 35));
        }
    }

    private static void sign(Picture p) {
        p.inked(box(-4, -52, 7, 56, 2), rgb(0xA9653B));
        p.inked(path("M -22 -47 L 12 -47 L 23 -35 L 12 -23 L -22 -23 Z"), down(-47, -23, rgb(0xF7D9A0), rgb(0xDDA25E)));
        p.stroke(path("M -14 -35 L 9 -35 M 3 -41 L 10 -35 L 3 -29"), 3, rgb(0x8D4F31));
    }
}
