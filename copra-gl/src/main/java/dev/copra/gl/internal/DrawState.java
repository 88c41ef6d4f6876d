package dev.copra.gl.internal;

import dev.copra.graphics.internal.Section;
import dev.copra.math.internal.Box;
import dev.copra.math.internal.Matrix;
import org.jspecify.annotations.Nullable;

/** Where and how a stretch of steps is drawn. Each section works on a copy, so leaving it undoes what it changed. */
final class DrawState {
    /** Each mask around a step has a bit of the stencil to itself. */
    private static final int MAX_MASKS = 8;

    /** Null for the platform's framebuffer. */
    @Nullable
    Target target;

    /** The part of the target in use, from its corner. */
    int width;

    int height;

    /** From the world to the target's pixels. */
    final Matrix toPixels = new Matrix();

    /** Whole pixels. */
    final Box scissor = new Box();

    Section.@Nullable Shaded shading;
    float threshold;

    private int masks;
    private int testedBits;
    private int expectedBits;
    private int writtenBit;
    private @Nullable DrawState inner;

    /** Starts afresh on a surface, with nothing clipped. */
    void reset(@Nullable Target newTarget, int newWidth, int newHeight) {
        target = newTarget;
        width = newWidth;
        height = newHeight;
        scissor.set(0, 0, width, height);
        shading = null;
        masks = 0;
        testedBits = 0;
        expectedBits = 0;
        writtenBit = 0;
    }

    /** Returns a copy, which is good until the next call. */
    DrawState copy() {
        DrawState copy = inner == null ? new DrawState() : inner;
        inner = copy;
        copy.reset(target, width, height);
        copy.toPixels.set(toPixels);
        copy.scissor.set(scissor);
        copy.shading = shading;
        copy.threshold = threshold;
        copy.masks = masks;
        copy.testedBits = testedBits;
        copy.expectedBits = expectedBits;
        copy.writtenBit = writtenBit;
        return copy;
    }

    /** Returns the state in which to draw the shapes of a new mask. */
    DrawState forShapes(float alphaThreshold) {
        if (masks == MAX_MASKS) {
            throw new IllegalStateException("At most " + MAX_MASKS
                    + " masks and turned clips can be inside one another." + " Upright clips have no limit.");
        }
        DrawState shapes = copy();
        shapes.writtenBit = 1 << shapes.masks++;
        shapes.threshold = alphaThreshold;
        shapes.shading = null;
        return shapes;
    }

    /** Returns the state in which to draw through the mask just made. */
    DrawState forMasked(boolean inverted) {
        DrawState content = copy();
        int bit = 1 << content.masks++;
        content.testedBits |= bit;
        content.expectedBits |= inverted ? 0 : bit;
        return content;
    }

    /** Tells whether drawing marks the stencil instead of changing colours. */
    boolean isMasking() {
        return writtenBit != 0;
    }

    /** Sets all but the framebuffer. */
    void apply(Gl gl) {
        gl.viewport(0, 0, width, height);
        if (target == null && scissor.width() == width && scissor.height() == height) {
            gl.disable(Gl.SCISSOR_TEST);
        } else {
            gl.enable(Gl.SCISSOR_TEST);
            gl.scissor((int) scissor.left, (int) scissor.bottom, (int) scissor.width(), (int) scissor.height());
        }
        gl.colorMask(!isMasking());
        if (masks == 0) {
            gl.disable(Gl.STENCIL_TEST);
        } else {
            gl.enable(Gl.STENCIL_TEST);
            gl.stencilFunc(Gl.EQUAL, expectedBits | writtenBit, testedBits);
            gl.stencilOp(Gl.REPLACE);
            gl.stencilMask(writtenBit);
        }
    }
}
