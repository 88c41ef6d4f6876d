package dev.copra.tiled;

import dev.copra.graphics.SpriteFrame;
import dev.copra.scene.Quads;
import dev.copra.scene.QuadsNode;
import dev.copra.scene.Sight;

/** Draws as many copies of an image layer's picture as cameras can see. */
final class Wallpaper extends QuadsNode {
    /** Bounds the work for a speck of a picture seen from far away. Copies beyond it are left out. */
    private static final int MAX_COPIES = 1 << 18;

    private static final int MAX_INDEX = 1 << 24;

    private final SpriteFrame frame;
    private final float left;
    private final float bottom;
    private final float width;
    private final float height;
    private final Span repeats = new Span();
    private final Span needed = new Span();
    private final Coverage coverage = new Coverage();

    Wallpaper(SpriteFrame frame, float left, float bottom, boolean repeatsX, boolean repeatsY) {
        this.frame = frame;
        this.left = left;
        this.bottom = bottom;
        width = frame.size().width();
        height = frame.size().height();
        int across = repeatsX ? MAX_INDEX : 0;
        int up = repeatsY ? MAX_INDEX : 0;
        repeats.set(-across, -up, across, up);
        watchSight(this::prepare);
    }

    @Override
    protected void buildQuads(Quads out) {
        for (int view = 0; view < coverage.viewCount(); view++) {
            Span copies = coverage.spanOf(view);
            int allowance = copies.isEmpty() ? 0 : MAX_COPIES;
            for (int y = copies.minY; y <= copies.maxY && allowance > 0; y++) {
                for (int x = copies.minX; x <= copies.maxX && allowance > 0; x++, allowance--) {
                    if (coverage.firstViewOf(x, y) == view) {
                        out.add(frame, left + x * width, bottom + y * height, width, height);
                    }
                }
            }
        }
    }

    private void prepare(Sight sight) {
        boolean changed = coverage.setViews(sight.viewCount());
        for (int view = 0; view < sight.viewCount(); view++) {
            needed.set(
                    (int) Math.floor((sight.left(view) - left) / width),
                    (int) Math.floor((sight.bottom(view) - bottom) / height),
                    (int) Math.floor((sight.right(view) - left) / width),
                    (int) Math.floor((sight.top(view) - bottom) / height));
            needed.clipTo(repeats);
            changed |= coverage.cover(view, needed);
        }
        if (changed) {
            invalidateQuads();
        }
    }
}
