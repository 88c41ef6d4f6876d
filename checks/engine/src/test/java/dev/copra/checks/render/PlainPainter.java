package dev.copra.checks.render;

import dev.copra.graphics.Painter;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.Texture;
import dev.copra.math.Affine;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.CanvasNode;
import dev.copra.scene.DrawableNode;
import dev.copra.scene.Node;
import dev.copra.scene.Quads;
import dev.copra.scene.QuadsNode;
import dev.copra.scene.Sprite;
import dev.copra.testkit.Screenshot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Draws a tree in the plainest way: every node, every time, one pixel after another, with unsmoothed textures. */
final class PlainPainter {
    /** A pixel centre this close to the edge of a texel may fall on either side of it on a GPU. */
    private static final float DOUBT_PIXELS = 0.02f;

    private final int size;
    private final Map<Texture, int[]> pixels;
    private final double[][] rgb;
    private final int[] layers;
    private final boolean[] doubtful;

    PlainPainter(int size, Map<Texture, int[]> pixels) {
        this.size = size;
        this.pixels = pixels;
        rgb = new double[size * size][3];
        layers = new int[size * size];
        doubtful = new boolean[size * size];
    }

    void paint(Node root) {
        List<Node> order = new ArrayList<>();
        collect(root, order);
        order.sort(Comparator.comparing(Node::getGlobalZOrder));
        for (Node node : order) {
            if (node instanceof Sprite sprite) {
                Rect content = new Rect(0, 0, sprite.getWidth(), sprite.getHeight());
                fill(sprite, new Tile(sprite.getFrame(), content), sprite.isFlippedX(), sprite.isFlippedY());
            } else if (node instanceof Tiled tiled) {
                tiled.tiles().forEach(tile -> fill((DrawableNode) node, tile, false, false));
            }
        }
    }

    List<String> disagreementsWith(Screenshot shot) {
        List<String> found = new ArrayList<>();
        for (int at = 0; at < rgb.length && found.size() < 5; at++) {
            Color actual = shot.pixel(at % size, size - 1 - at / size);
            int[] channels = {actual.red(), actual.green(), actual.blue()};
            for (int channel = 0; channel < 3 && !doubtful[at]; channel++) {
                // The GPU rounds to eight bits after each layer.
                if (Math.abs(channels[channel] - 255 * rgb[at][channel]) > 2 * layers[at]) {
                    found.add(at % size + "," + at / size + " is " + actual + ", not " + Arrays.toString(rgb[at]));
                }
            }
        }
        return found;
    }

    long litPixelsChecked() {
        return IntStream.range(0, layers.length)
                .filter(at -> layers[at] > 0 && !doubtful[at])
                .count();
    }

    private static void collect(Node node, List<Node> order) {
        if (!node.isVisible()) {
            return;
        }
        List<Node> children = new ArrayList<>(node.getChildren());
        children.sort(Comparator.comparing(Node::getZOrder));
        children.stream().filter(child -> child.getZOrder() < 0).forEach(child -> collect(child, order));
        order.add(node);
        children.stream().filter(child -> child.getZOrder() >= 0).forEach(child -> collect(child, order));
    }

    private void fill(DrawableNode node, Tile tile, boolean flipX, boolean flipY) {
        SpriteFrame frame = tile.frame();
        Rect place = tile.place();
        Affine texelToWorld = new Affine(
                        place.width() / frame.width(), 0, 0, place.height() / frame.height(), place.x(), place.y())
                .then(node.getNodeToWorldTransform());
        Affine toTexel = texelToWorld.inverse();
        double doubtU = DOUBT_PIXELS * Math.hypot(toTexel.a(), toTexel.c());
        double doubtV = DOUBT_PIXELS * Math.hypot(toTexel.b(), toTexel.d());
        Rect box = texelToWorld.apply(new Rect(0, 0, frame.width(), frame.height()));
        for (int y = (int) Math.max(0, box.y() - 1); y < Math.min(size, box.top() + 1); y++) {
            for (int x = (int) Math.max(0, box.x() - 1); x < Math.min(size, box.right() + 1); x++) {
                Vec2 texel = toTexel.apply(x + 0.5f, y + 0.5f);
                float u = texel.x();
                float v = texel.y();
                if (u < -doubtU || v < -doubtV || u > frame.width() + doubtU || v > frame.height() + doubtV) {
                    continue;
                }
                if (Math.abs(u - Math.rint(u)) <= doubtU || Math.abs(v - Math.rint(v)) <= doubtV) {
                    doubtful[y * size + x] = true;
                    continue;
                }
                int column = frame.x() + (flipX ? frame.width() - 1 - (int) u : (int) u);
                int row = frame.y() + (flipY ? (int) v : frame.height() - 1 - (int) v);
                blend(
                        y * size + x,
                        pixels.get(frame.texture())[row * frame.texture().width() + column],
                        node);
            }
        }
    }

    private void blend(int at, int argb, DrawableNode node) {
        Color tint = node.getDisplayedColor();
        int[] tints = {tint.red(), tint.green(), tint.blue()};
        double alpha = (argb >>> 24) / 255.0 * node.getDisplayedOpacity() / 255;
        layers[at]++;
        for (int channel = 0; channel < 3; channel++) {
            double source = (argb >> 16 - 8 * channel & 255) / 255.0 * tints[channel] / 255 * alpha;
            double behind = rgb[at][channel];
            rgb[at][channel] = Math.min(
                    1,
                    switch (node.getBlendMode()) {
                        case NORMAL -> source + behind * (1 - alpha);
                        case ADD -> source + behind;
                        case MULTIPLY -> source * behind + behind * (1 - alpha);
                        case SCREEN -> source + behind * (1 - source);
                        case ERASE -> behind * (1 - alpha);
                    });
        }
    }

    record Tile(SpriteFrame frame, Rect place) {}

    interface Tiled {
        List<Tile> tiles();

        void setTiles(List<Tile> tiles);
    }

    static final class Tiles extends QuadsNode implements Tiled {
        private List<Tile> tiles;

        Tiles(List<Tile> tiles) {
            this.tiles = tiles;
        }

        @Override
        public List<Tile> tiles() {
            return tiles;
        }

        @Override
        public void setTiles(List<Tile> newTiles) {
            tiles = newTiles;
            invalidateQuads();
        }

        @Override
        protected void buildQuads(Quads out) {
            for (Tile tile : tiles) {
                Rect at = tile.place();
                out.add(tile.frame(), at.x(), at.y(), at.width(), at.height());
            }
        }
    }

    static final class Canvas extends CanvasNode implements Tiled {
        private List<Tile> tiles;

        Canvas(List<Tile> tiles) {
            this.tiles = tiles;
        }

        @Override
        public List<Tile> tiles() {
            return tiles;
        }

        @Override
        public void setTiles(List<Tile> newTiles) {
            tiles = newTiles;
        }

        @Override
        protected void draw(Painter painter) {
            for (Tile tile : tiles) {
                Rect at = tile.place();
                painter.image(tile.frame(), at.x(), at.y(), at.width(), at.height());
            }
        }
    }
}
