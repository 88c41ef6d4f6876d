package dev.copra.text.internal;

import dev.copra.platform.internal.Coverage;
import dev.copra.platform.internal.FontEngine.Face;
import dev.copra.platform.internal.FontEngine.LineMetrics;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A platform's face, as it is or made bold or italic. */
final class VectorTypeface implements Typeface {
    /** The ems by which each side of a stroke grows. */
    private static final float THICKENING = 0.022f;

    /** Twelve degrees. */
    private static final float SLANT = 0.2126f;

    private final OpenFace face;
    private final Supplier<@Nullable OpenFace> trueBold;
    private final float growth;
    private final boolean slanted;
    private @Nullable Typeface bold;
    private @Nullable Typeface italic;

    VectorTypeface(OpenFace face, Supplier<@Nullable OpenFace> trueBold) {
        this(face, trueBold, 0, false);
    }

    private VectorTypeface(OpenFace face, Supplier<@Nullable OpenFace> trueBold, float growth, boolean slanted) {
        this.face = face;
        this.trueBold = trueBold;
        this.growth = growth;
        this.slanted = slanted;
    }

    boolean isDefault() {
        return face.isDefault;
    }

    @Override
    public LineMetrics metrics() {
        return face.metrics;
    }

    @Override
    public boolean has(int codePoint) {
        return face.get().has(codePoint);
    }

    @Override
    public Shape shape(String piece, boolean rightToLeft) {
        return new VectorShape(this, piece, rightToLeft, advance(piece, rightToLeft));
    }

    float advance(String piece, boolean rightToLeft) {
        return Math.max(0, face.get().advance(piece, rightToLeft)) + 2 * growth;
    }

    @Override
    public float kerning(int left, int right) {
        return face.kerning(left, right);
    }

    @Override
    public Typeface bold() {
        if (bold == null && (growth > 0 || face.get().isBold())) {
            bold = this;
        } else if (bold == null) {
            OpenFace heavier = trueBold.get();
            bold = heavier != null && heavier.get().isBold()
                    ? new VectorTypeface(heavier, trueBold, 0, slanted)
                    : new VectorTypeface(face, trueBold, THICKENING, slanted);
        }
        return bold;
    }

    @Override
    public Typeface italic() {
        if (italic == null) {
            italic = slanted ? this : new VectorTypeface(face, trueBold, growth, true);
        }
        return italic;
    }

    Coverage rasterize(String piece, boolean rightToLeft, float size, float outline, float shift) {
        Face source = face.get();
        Coverage plain = source.rasterize(piece, rightToLeft, size, outline, shift);
        if (plain.isEmpty() || plain.isColored()) {
            return plain;
        }
        float grown = growth * size;
        Coverage upright = grown > 0 ? source.rasterize(piece, rightToLeft, size, outline + grown, shift) : plain;
        return slanted ? slant(upright) : upright;
    }

    /** Slides each row sideways by its height above the baseline, sharing each pixel between two. */
    private static Coverage slant(Coverage upright) {
        int least = (int) Math.floor((upright.top() - upright.height()) * SLANT);
        int width = upright.width() + (int) Math.ceil(upright.height() * SLANT) + 2;
        byte[] alpha = new byte[width * upright.height()];
        for (int row = 0; row < upright.height(); row++) {
            float slide = (upright.top() - row - 0.5f) * SLANT - least;
            int to = row * width + (int) slide;
            int carried = 0;
            for (int column = 0; column < upright.width(); column++) {
                int covered = upright.bytes()[row * upright.width() + column] & 255;
                int passedOn = Math.round(covered * (slide % 1));
                alpha[to++] = (byte) Math.min(255, covered - passedOn + carried);
                carried = passedOn;
            }
            alpha[to] = (byte) carried;
        }
        return new Coverage(upright.left() + least, upright.top(), width, upright.height(), alpha);
    }
}
