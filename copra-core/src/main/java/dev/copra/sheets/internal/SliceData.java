package dev.copra.sheets.internal;

import dev.copra.graphics.Insets;
import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import java.util.Map;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/** A named rectangle of an Aseprite canvas. Each key holds from its frame until the next. */
public record SliceData(String name, String userData, NavigableMap<Integer, Key> keys) {
    /** Returns the key that holds in a frame, or null if the slice is not in that frame. */
    public @Nullable Key keyAt(int frame) {
        Map.Entry<Integer, Key> latest = keys.floorEntry(frame);
        Key key = latest == null ? null : latest.getValue();
        return key == null || key.width() < 1 || key.height() < 1 ? null : key;
    }

    /** Returns the first frame that the slice is in, or {@link Integer#MAX_VALUE} if there is none. */
    public int firstFrame() {
        for (int from : keys.keySet()) {
            if (keyAt(Math.max(0, from)) != null) {
                return Math.max(0, from);
            }
        }
        return Integer.MAX_VALUE;
    }

    /** In pixels with y down: the rectangle from the canvas's corner, and the pivot from the rectangle's. */
    public record Key(
            int x,
            int y,
            int width,
            int height,
            @Nullable Insets borders,
            @Nullable Vec2 pivot) {
        /** Returns the rectangle in the space of a sprite that shows the canvas. */
        public Rect boundsIn(SpriteFrame canvas) {
            float scale = canvas.scale();
            return new Rect(x / scale, (canvas.sourceHeight() - y - height) / scale, width / scale, height / scale);
        }

        public SpriteFrame cutFrom(SpriteFrame canvas) {
            // A slice may hang over the canvas, so the canvas is first given the slice's outline.
            SpriteFrame slice = canvas.withTrim(canvas.trimLeft() - x, canvas.trimTop() - y, width, height)
                    .part(0, 0, width, height);
            if (pivot != null) {
                slice = slice.withAnchor(pivot.x() / width, 1 - pivot.y() / height);
            }
            return borders == null ? slice : FrameData.withBorders(slice, borders);
        }
    }
}
