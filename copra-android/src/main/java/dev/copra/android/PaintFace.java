package dev.copra.android;

import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Paint;
import android.graphics.Rect;
import android.graphics.Typeface;
import dev.copra.platform.FontEngine;
import dev.copra.platform.FontEngine.Coverage;
import java.nio.ByteBuffer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One typeface. */
final class PaintFace implements FontEngine.Face {
    /** So large that the rounding of measures to pixels does not show. */
    private static final float MEASURING_SIZE = 2048;

    /** Above this come scripts that join or reorder, where a pair's width tells nothing about kerning. */
    private static final int LAST_KERNED = 0x058F;

    // A larger glyph is damage, and drawing it could take all the memory there is.
    private static final float MAX_GLYPH_EMS = 12;

    private final Paint ruler;
    private final Paint brush;
    private final Paint.FontMetrics metrics;
    private final char[] text = new char[2];
    private final @Nullable Supplier<PaintFace> fallback;

    /** {@code fallback} draws what neither this typeface nor the system has, since a placeholder is often blank. */
    PaintFace(Typeface typeface, @Nullable Supplier<PaintFace> fallback) {
        this.fallback = fallback;
        ruler = new Paint(Paint.ANTI_ALIAS_FLAG | Paint.SUBPIXEL_TEXT_FLAG | Paint.LINEAR_TEXT_FLAG);
        ruler.setTypeface(typeface);
        ruler.setTextSize(MEASURING_SIZE);
        // Characters are drawn one by one, so a ligature's width must not pass for kerning.
        ruler.setFontFeatureSettings("'liga' 0, 'clig' 0, 'calt' 0");
        metrics = ruler.getFontMetrics();
        brush = new Paint(ruler);
        brush.setStrokeJoin(Paint.Join.ROUND);
    }

    @Override
    public float ascent() {
        return -metrics.ascent / MEASURING_SIZE;
    }

    @Override
    public float descent() {
        return metrics.descent / MEASURING_SIZE;
    }

    @Override
    public float lineGap() {
        return Math.max(0, metrics.leading / MEASURING_SIZE);
    }

    @Override
    public float advance(int codePoint) {
        if (fallback != null && lacks(codePoint)) {
            return fallback.get().advance(codePoint);
        }
        return widthOf(Character.toChars(codePoint, text, 0));
    }

    @Override
    public float kerning(int left, int right) {
        if (left > LAST_KERNED || right > LAST_KERNED || lacks(left) || lacks(right)) {
            return 0;
        }
        float apart = advance(left) + advance(right);
        text[0] = (char) left;
        text[1] = (char) right;
        return widthOf(2) - apart;
    }

    @Override
    public Coverage rasterize(int codePoint, float size, float outline, float shift) {
        if (fallback != null && lacks(codePoint)) {
            return fallback.get().rasterize(codePoint, size, outline, shift);
        }
        int length = Character.toChars(codePoint, text, 0);
        Rect box = new Rect();
        brush.setTextSize(size);
        brush.setStyle(Paint.Style.FILL);
        brush.getTextBounds(text, 0, length, box);
        if (box.isEmpty() || Math.max(box.width(), box.height()) > MAX_GLYPH_EMS * size + 2) {
            return Coverage.EMPTY;
        }
        int margin = 1 + (int) Math.ceil(outline);
        box.inset(-margin, -margin);
        if (outline > 0) {
            brush.setStyle(Paint.Style.FILL_AND_STROKE);
            brush.setStrokeWidth(2 * outline);
        }
        Bitmap bitmap = Bitmap.createBitmap(box.width(), box.height(), Bitmap.Config.ALPHA_8);
        new Canvas(bitmap).drawText(text, 0, length, shift - box.left, -box.top, brush);
        byte[] alpha = alphaOf(bitmap);
        bitmap.recycle();
        return new Coverage(box.left, -box.top, box.width(), box.height(), alpha);
    }

    private boolean lacks(int codePoint) {
        return !ruler.hasGlyph(new String(Character.toChars(codePoint)));
    }

    /** Unlike {@code measureText}, this does not round up. */
    private float widthOf(int length) {
        return ruler.getRunAdvance(text, 0, length, 0, length, false, length) / MEASURING_SIZE;
    }

    /** A bitmap's rows may be padded. */
    private static byte[] alphaOf(Bitmap bitmap) {
        ByteBuffer rows = ByteBuffer.allocate(bitmap.getByteCount());
        bitmap.copyPixelsToBuffer(rows);
        int width = bitmap.getWidth();
        byte[] alpha = new byte[width * bitmap.getHeight()];
        for (int y = 0; y < bitmap.getHeight(); y++) {
            System.arraycopy(rows.array(), y * bitmap.getRowBytes(), alpha, y * width, width);
        }
        return alpha;
    }
}
