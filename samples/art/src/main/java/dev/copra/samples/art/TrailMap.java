package dev.copra.samples.art;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.IntBinaryOperator;

/** Writes one of the platformer's maps as Tiled would. Places are in tiles from the bottom left. */
final class TrailMap {
    private static final int PIXELS = 2 * TrailTiles.SIZE;
    private static final int ROWS = TrailTerrain.ROWS;
    private static final int FIRST_ACTOR = 113;
    private static final int FIRST_PROP = 177;

    /** Tiled's y at the middle of the lowest view, where the parallax layers are as the editor shows them. */
    private static final int PARALLAX_ORIGIN = ROWS * PIXELS - 540;

    private final int columns;
    private final TrailTheme theme;
    private final TrailSheet sheet;
    private final TrailTerrain terrain;
    private final StringBuilder scenery = new StringBuilder();
    private final StringBuilder hints = new StringBuilder();
    private final StringBuilder actors = new StringBuilder();
    private final StringBuilder routes = new StringBuilder();
    private int lastObject;
    private int lastLayer;

    TrailMap(int columns, TrailTheme theme, TrailSheet sheet) {
        this.columns = columns;
        this.theme = theme;
        this.sheet = sheet;
        terrain = new TrailTerrain(columns, theme);
    }

    TrailMap ground(int left, int right, int height) {
        return island(left, right, 0, height);
    }

    TrailMap island(int left, int right, int bottom, int top) {
        terrain.fill(left, right, bottom, top, TrailTerrain.Kind.SOLID);
        return this;
    }

    TrailMap slope(int left, int fromHeight, int toHeight) {
        boolean up = toHeight > fromHeight;
        for (int step = 0; step < Math.abs(toHeight - fromHeight); step++) {
            int x = left + step;
            int y = up ? fromHeight + step : fromHeight - step - 1;
            ground(x, x + 1, y);
            terrain.fill(x, x + 1, y, y + 1, up ? TrailTerrain.Kind.SLOPE_UP : TrailTerrain.Kind.SLOPE_DOWN);
        }
        return this;
    }

    TrailMap planks(int left, int right, int height) {
        terrain.fill(left, right, height - 1, height, TrailTerrain.Kind.PLANK);
        return this;
    }

    TrailMap spikes(int left, int right) {
        int height = terrain.heightAt(left);
        terrain.fill(left, right, height, height + 1, TrailTerrain.Kind.SPIKES);
        return this;
    }

    /** Stands an actor on the ground. */
    TrailMap put(String kind, double x) {
        return put(kind, x, terrain.heightAt((int) x));
    }

    TrailMap put(String kind, double x, double y) {
        actors.append(object(FIRST_ACTOR + sheet.tileOf(kind), x, y, 64, 64)).append("/>\n");
        return this;
    }

    /** Puts coins a tile apart, along an arc that rises by {@code bulge}. */
    TrailMap coins(double left, double y, int count, double bulge) {
        for (int i = 0; i < count; i++) {
            put("coin", left + i, y + bulge * Math.sin(Math.PI * i / Math.max(1, count - 1)));
        }
        return this;
    }

    TrailMap enemy(String kind, double x, double y, double toX, double toY) {
        return routed(object(FIRST_ACTOR + sheet.tileOf(kind), x, y, 64, 64), x, y, toX, toY);
    }

    /** Takes the height of the raft's deck. */
    TrailMap raft(double x, double y, double toX, double toY) {
        double draught = TrailProp.RAFT.height / (double) TrailTiles.SIZE;
        return routed(prop(TrailProp.RAFT, x, y - draught), x, y - draught, toX, toY - draught);
    }

    TrailMap goal(double x) {
        actors.append(prop(TrailProp.GOAL, x, terrain.heightAt((int) x))).append("/>\n");
        return this;
    }

    TrailMap plant(TrailProp prop, double... places) {
        for (double x : places) {
            scenery.append(prop(prop, x, terrain.heightAt((int) x))).append("/>\n");
        }
        return this;
    }

    TrailMap hint(double x, double y, String text) {
        hints.append(format("""
                  <object id="%d" x="%d" y="%d" width="640" height="96">
                   <text pixelsize="34" wrap="1" color="#2b1b4d" bold="1" halign="center">%s</text>
                  </object>
                """, ++lastObject, pixels(x) - 320, pixels(ROWS - y), text));
        return this;
    }

    void save(Path file) throws IOException {
        Random random = new Random(columns);
        String layers = backdrop("sky", 0, -2, 64, 544, 0, 0)
                + backdrop("light", 110, theme.equals(TrailTheme.DUSK) ? 110 : -10, 280, 280, 0, 0)
                + backdrop("clouds", 0, 0, 1024, 280, 0.08, 0.05)
                + backdrop("peaks", 0, 150, 1024, 340, 0.18, 0.15)
                + backdrop("hills", 0, 226, 1024, 320, 0.4, 0.35)
                + objects("scenery", " tintcolor=\"" + theme.tint() + "\"", scenery)
                + tiles("plants", "#ffffff", (x, y) -> terrain.plantAt(x, y, random))
                + objects("hints", "", hints)
                + objects("routes", "", routes)
                + objects("actors", "", actors)
                + tiles(
                        "water",
                        theme.seaTint(),
                        (x, y) -> y == 0 ? TrailTiles.DEEP_SEA : y == 1 ? TrailTiles.WAVES : -1)
                + tiles("ground", "#ffffff", (x, y) -> terrain.tileAt(x, y, random));
        Files.writeString(
                file,
                format(
                        """
                <?xml version="1.0" encoding="UTF-8"?>
                <map version="1.10" orientation="orthogonal" renderorder="right-down" width="%d" height="%d" \
                tilewidth="96" tileheight="96" infinite="0" parallaxoriginx="0" parallaxoriginy="%d" \
                nextlayerid="%d" nextobjectid="%d">
                 <tileset firstgid="1" source="../art/tiles.tsx"/>
                 <tileset firstgid="%d" source="../art/actors.tsx"/>
                 <tileset firstgid="%d" source="../art/props.tsx"/>
                %s</map>
                """,
                        columns,
                        ROWS,
                        PARALLAX_ORIGIN,
                        lastLayer + 1,
                        lastObject + 1,
                        FIRST_ACTOR,
                        FIRST_PROP,
                        layers));
    }

    private TrailMap routed(String object, double x, double y, double toX, double toY) {
        routes.append(format(
                "  <object id=\"%d\" x=\"%d\" y=\"%d\"><polyline points=\"0,0 %d,%d\"/></object>\n",
                ++lastObject, pixels(x), pixels(ROWS - y), pixels(toX - x), pixels(y - toY)));
        actors.append(format(
                "%s>\n   <properties><property name=\"route\" type=\"object\" value=\"%d\"/></properties>\n  </object>\n",
                object, lastObject));
        return this;
    }

    private String prop(TrailProp prop, double x, double y) {
        return object(FIRST_PROP + prop.ordinal(), x, y, prop.width, prop.height);
    }

    /** Returns a tile object's tag, not yet closed. */
    private String object(int gid, double x, double y, int width, int height) {
        return format(
                "  <object id=\"%d\" gid=\"%d\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"",
                ++lastObject, gid, pixels(x), pixels(ROWS - y), 2 * width, 2 * height);
    }

    /** Takes design units, with y down from the top of the screen. */
    private String backdrop(String name, int x, int y, int width, int height, double parallaxX, double parallaxY) {
        return format(
                " <imagelayer id=\"%d\" name=\"%s\" locked=\"1\" offsetx=\"%d\" offsety=\"%d\" parallaxx=\"%s\""
                        + " parallaxy=\"%s\" repeatx=\"%d\">\n"
                        + "  <image source=\"../art/%s-%2$s.png\" width=\"%d\" height=\"%d\"/>\n </imagelayer>\n",
                ++lastLayer,
                name,
                2 * x,
                PARALLAX_ORIGIN - 540 + 2 * y,
                parallaxX,
                parallaxY,
                name.equals("light") ? 0 : 1,
                theme.name(),
                2 * width,
                2 * height);
    }

    private String objects(String name, String attributes, CharSequence objects) {
        return format(
                " <objectgroup id=\"%d\" name=\"%s\"%s>\n%s </objectgroup>\n", ++lastLayer, name, attributes, objects);
    }

    private String tiles(String name, String tint, IntBinaryOperator tileAt) {
        StringJoiner rows = new StringJoiner(",\n");
        for (int y = ROWS - 1; y >= 0; y--) {
            StringJoiner row = new StringJoiner(",");
            for (int x = 0; x < columns; x++) {
                row.add(Integer.toString(tileAt.applyAsInt(x, y) + 1));
            }
            rows.merge(row);
        }
        return format("""
                 <layer id="%d" name="%s" width="%d" height="%d" tintcolor="%s">
                  <data encoding="csv">
                %s
                </data>
                 </layer>
                """, ++lastLayer, name, columns, ROWS, tint, rows);
    }

    private static long pixels(double tiles) {
        return Math.round(tiles * PIXELS);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be this module's only dependency.
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
