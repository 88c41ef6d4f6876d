package dev.copra.nodes;

import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.Texture;
import dev.copra.graphics.Textures;
import dev.copra.math.Color;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.Quads;
import org.jspecify.annotations.Nullable;

/**
 * The background of a text button: a rounded key with a darker edge beneath, which sinks when pressed. It is painted in
 * greys for the screen's resolution, just wide enough for its corners, and then tinted and stretched in the middle.
 */
final class ButtonPlate {
    // Fractions of the button's height.
    private static final float DEPTH = 0.1f;
    private static final float TRAVEL = 0.07f;
    private static final float RADIUS = 0.26f;

    private static final float TOP_SHADE = 1;
    private static final float BOTTOM_SHADE = 0.9f;
    private static final float EDGE_SHADE = 0.62f;

    private static final int MAX_PIXELS = 512;
    /** Clear pixels all round, which keep the edges smooth when the button is turned or scaled. */
    private static final int MARGIN = 1;
    /** The stretched column with a twin on each side, so that filtering finds nothing else there. */
    private static final int MIDDLE = 3;

    private @Nullable Texture texture;
    private int radius;
    private int height;

    /** Returns the height of the middle of the key's top, as a fraction of the button's. */
    static float middle(boolean pressed) {
        return (1 + DEPTH) / 2 - (pressed ? TRAVEL : 0);
    }

    void draw(Node button, Quads out, boolean pressed, Color color) {
        if (button.getWidth() == 0 || button.getHeight() == 0) {
            return;
        }
        float scale = Math.min(PixelGrid.scale(button), MAX_PIXELS / button.getHeight());
        int width = Math.round(button.getWidth() * scale);
        Texture picture = picture(button.getDirector().textures(), width, Math.round(button.getHeight() * scale));

        int cap = MARGIN + radius + 1;
        int left = pressed ? picture.width() / 2 : 0;
        int rows = picture.height();
        float pixel = 1 / scale;
        Vec2 nudge = PixelGrid.toNearestCorner(button, 0, 0);
        float x = nudge.x() - MARGIN * pixel;
        float y = nudge.y() - MARGIN * pixel;
        float capWidth = cap * pixel;
        float span = Math.max(0, width + 2 * MARGIN - 2 * cap) * pixel;
        out.add(new SpriteFrame(picture, left, 0, cap, rows), x, y, capWidth, rows * pixel, color);
        out.add(new SpriteFrame(picture, left + cap, 0, 1, rows), x + capWidth, y, span, rows * pixel, color);
        x += capWidth + span;
        out.add(new SpriteFrame(picture, left + cap + 1, 0, cap, rows), x, y, capWidth, rows * pixel, color);
    }

    /** Gives the texture back. The next draw paints another. */
    void release() {
        if (texture != null) {
            texture.close();
            texture = null;
        }
    }

    /** Returns the raised key and the pressed one, side by side. */
    private Texture picture(Textures textures, int width, int newHeight) {
        int newRadius = Math.round(RADIUS * Math.min(width, newHeight));
        if (texture == null || newRadius != radius || newHeight != height) {
            release();
            radius = newRadius;
            height = newHeight;
            int keyColumns = 2 * (MARGIN + radius) + MIDDLE;
            int columns = 2 * keyColumns;
            int[] argb = new int[columns * (height + 2 * MARGIN)];
            for (int i = 0; i < argb.length; i++) {
                float x = i % keyColumns - MARGIN + 0.5f;
                int row = i / columns;
                argb[i] = shade(x, row - MARGIN + 0.5f, i % columns >= keyColumns);
            }
            texture = textures.create("button", columns, height + 2 * MARGIN, argb);
        }
        return texture;
    }

    /** Returns the colour at a point in pixels from the raised key's top-left corner. */
    private int shade(float x, float y, boolean pressed) {
        int top = pressed ? Math.round(TRAVEL * height) : 0;
        int faceBottom = top + height - Math.round(DEPTH * height);
        float face = TOP_SHADE + (BOTTOM_SHADE - TOP_SHADE) * clamp((y - top) / Math.max(1, faceBottom - top));
        float body = coverage(x, y, top, height);
        float faceShare = body == 0 ? 0 : clamp(coverage(x, y, top, faceBottom) / body);
        int grey = Math.round(255 * (EDGE_SHADE + (face - EDGE_SHADE) * faceShare));
        return Math.round(255 * body) << 24 | grey * 0x010101;
    }

    /** Returns how much of the pixel around a point lies in the rounded rectangle between two heights. */
    private float coverage(float x, float y, int top, int bottom) {
        float beyondX = Math.max(0, Math.max(radius - x, x - radius - MIDDLE));
        float beyondY = Math.max(0, Math.max(top + radius - y, y - bottom + radius));
        return clamp(radius + 0.5f - (float) Math.sqrt(beyondX * beyondX + beyondY * beyondY));
    }

    private static float clamp(float value) {
        return Math.max(0, Math.min(1, value));
    }
}
