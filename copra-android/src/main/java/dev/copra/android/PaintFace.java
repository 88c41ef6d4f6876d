package dev.copra.android;

import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Color;
import android.graphics.Paint;
import android.graphics.Rect;
import android.graphics.Typeface;
import dev.copra.platform.internal.Coverage;
import dev.copra.platform.internal.FontEngine;
import dev.copra.platform.internal.FontEngine.LineMetrics;
import dev.copra.platform.internal.FontFile;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One typeface, shaped, measured and drawn by the system. */
final class PaintFace implements FontEngine.Face {
    /** So large that the rounding of measures to pixels does not show. */
    private static final float MEASURING_SIZE = 2048;

    private final Paint ruler;
    private final Paint pairRuler;
    private final Paint brush;
    private final @Nullable FontFile file;
    private final @Nullable Supplier<PaintFace> fallback;

    /**
     * @param file null for one of the system's typefaces
     * @param fallback draws what neither this typeface nor the system has, since a placeholder is often blank
     */
    PaintFace(Typeface typeface, @Nullable FontFile file, @Nullable Supplier<PaintFace> fallback) {
        this.file = file;
        this.fallback = fallback;
        ruler = new Paint(Paint.ANTI_ALIAS_FLAG | Paint.SUBPIXEL_TEXT_FLAG | Paint.LINEAR_TEXT_FLAG);
        ruler.setTypeface(typeface);
        ruler.setTextSize(MEASURING_SIZE);
        pairRuler = new Paint(ruler);
        // Kerned characters are drawn one by one, so a ligature's width must not pass for kerning.
        pairRuler.setFontFeatureSettings("'liga' 0, 'clig' 0, 'calt' 0");
        brush = new Paint(ruler);
        brush.setColor(Color.rgb(Coverage.GREY, Coverage.GREY, Coverage.GREY));
        brush.setStrokeJoin(Paint.Join.ROUND);
    }

    @Override
    public LineMetrics metrics() {
        if (file != null) {
            return file.metrics();
        }
        Paint.FontMetrics own = ruler.getFontMetrics();
        return new LineMetrics(
                -own.ascent / MEASURING_SIZE, own.descent / MEASURING_SIZE, Math.max(0, own.leading / MEASURING_SIZE));
    }

    @Override
    public boolean has(int codePoint) {
        return file == null ? !lacks(codePoint) : file.has(codePoint);
    }

    @Override
    public boolean isBold() {
        return file == null ? ruler.getTypeface().isBold() : file.isBold();
    }

    @Override
    public float advance(String piece, boolean rightToLeft) {
        if (fallback != null && lacksStartOf(piece)) {
            return fallback.get().advance(piece, rightToLeft);
        }
        return widthOf(piece, rightToLeft, ruler);
    }

    @Override
    public float kerning(int left, int right) {
        if (!has(left) || !has(right)) {
            return 0;
        }
        String first = new String(Character.toChars(left));
        String second = new String(Character.toChars(right));
        return widthOf(first + second, false, pairRuler) - advance(first, false) - advance(second, false);
    }

    @Override
    public Coverage rasterize(String piece, boolean rightToLeft, float size, float outline, float shift) {
        if (fallback != null && lacksStartOf(piece)) {
            return fallback.get().rasterize(piece, rightToLeft, size, outline, shift);
        }
        Rect box = new Rect();
        brush.setTextSize(size);
        brush.setStyle(Paint.Style.FILL);
        brush.getTextBounds(piece, 0, piece.length(), box);
        float reach = Math.max(box.width() - advance(piece, rightToLeft) * size, box.height());
        if (box.isEmpty() || reach > Coverage.MAX_EMS * size + 2) {
            return Coverage.EMPTY;
        }
        int margin = 1 + (int) Math.ceil(outline);
        // The bounds are not told the direction, so a joiner at the start of a word may mislead them.
        box.inset(-margin - (rightToLeft ? (int) size : 0), -margin - (rightToLeft ? (int) size / 2 : 0));
        if (outline > 0) {
            brush.setStyle(Paint.Style.FILL_AND_STROKE);
            brush.setStrokeWidth(2 * outline);
        }
        Bitmap bitmap = Bitmap.createBitmap(box.width(), box.height(), Bitmap.Config.ARGB_8888);
        int length = piece.length();
        new Canvas(bitmap).drawTextRun(piece, 0, length, 0, length, shift - box.left, -box.top, rightToLeft, brush);
        byte[] rgba = straightPixelsOf(bitmap);
        bitmap.recycle();
        return Coverage.ofDrawing(rgba, box.width(), -box.left, -box.top);
    }

    /** A word may start with a joiner, which no font need have. */
    private boolean lacksStartOf(String piece) {
        return Character.getType(piece.codePointAt(0)) != Character.FORMAT && lacks(piece.codePointAt(0));
    }

    private boolean lacks(int codePoint) {
        return !ruler.hasGlyph(new String(Character.toChars(codePoint)));
    }

    /** Unlike {@code measureText}, this does not round up. */
    private static float widthOf(String piece, boolean rightToLeft, Paint paint) {
        int length = piece.length();
        return paint.getRunAdvance(piece, 0, length, 0, length, rightToLeft, length) / MEASURING_SIZE;
    }

    private static byte[] straightPixelsOf(Bitmap bitmap) {
        int[] argb = new int[bitmap.getWidth() * bitmap.getHeight()];
        bitmap.getPixels(argb, 0, bitmap.getWidth(), 0, 0, bitmap.getWidth(), bitmap.getHeight());
        byte[] rgba = new byte[4 * argb.length];
        for (int pixel = 0; pixel < argb.length; pixel++) {
            rgba[4 * pixel] = (byte) (argb[pixel] >> 16);
            rgba[4 * pixel + 1] = (byte) (argb[pixel] >> 8);
            rgba[4 * pixel + 2] = (byte) argb[pixel];
            rgba[4 * pixel + 3] = (byte) (argb[pixel] >> 24);
        }
        return rgba;
    }
}
