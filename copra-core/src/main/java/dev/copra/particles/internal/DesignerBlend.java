package dev.copra.particles.internal;

import dev.copra.assets.DataValue;
import dev.copra.graphics.BlendMode;
import dev.copra.platform.internal.Pixels;

/**
 * A particle file's pair of OpenGL blend factors, restated for a renderer with a few blend modes. What the factors do with
 * the picture's alpha is worked into its pixels, so that the file looks as it does in Cocos2d-x.
 *
 * @param usesAlpha whether a particle's own alpha fades it. If not, it is drawn opaque, and its usual alpha is worked in.
 */
record DesignerBlend(BlendMode mode, boolean usesAlpha, Factor light, Factor cover) {
    private static final int ZERO = 0;
    private static final int ONE = 1;
    private static final int SRC_COLOR = 0x300;
    private static final int ONE_MINUS_SRC_COLOR = 0x301;
    private static final int SRC_ALPHA = 0x302;
    private static final int ONE_MINUS_SRC_ALPHA = 0x303;
    private static final int ONE_MINUS_DST_ALPHA = 0x305;
    private static final int DST_COLOR = 0x306;
    private static final int ONE_MINUS_DST_COLOR = 0x307;
    private static final int SRC_ALPHA_SATURATE = 0x308;

    private static final Factor WHOLE = new Factor(1, 0);
    private static final Factor ALPHA = new Factor(0, 1);

    /** A number that depends on a texel's alpha. */
    record Factor(float constant, float perAlpha) {
        float at(float alpha) {
            return constant + perAlpha * alpha;
        }
    }

    static DesignerBlend ofFile(DataValue file, float usualAlpha) {
        return of(
                factorCalled("blendFuncSource", file, ONE),
                factorCalled("blendFuncDestination", file, ONE_MINUS_SRC_ALPHA),
                usualAlpha);
    }

    /** Tells whether a picture can be used as it is. */
    boolean keepsPixels() {
        return light.equals(WHOLE) && cover.equals(ALPHA);
    }

    /** Changes premultiplied pixels in place. */
    Pixels workInto(Pixels pixels) {
        byte[] rgba = pixels.rgba();
        for (int at = 0; at < rgba.length; at += 4) {
            float alpha = (rgba[at + 3] & 255) / 255f;
            for (int channel = at; channel < at + 3; channel++) {
                rgba[channel] = (byte) Math.round((rgba[channel] & 255) * light.at(alpha));
            }
            rgba[at + 3] = (byte) Math.round(255 * cover.at(alpha));
        }
        return pixels;
    }

    private static DesignerBlend of(int source, int destination, float usualAlpha) {
        boolean fades = source == SRC_ALPHA;
        if (source == DST_COLOR || destination == SRC_COLOR) {
            return new DesignerBlend(BlendMode.MULTIPLY, true, WHOLE, ALPHA);
        }
        if (destination == ONE_MINUS_SRC_ALPHA && (fades || source == ONE)) {
            return new DesignerBlend(BlendMode.NORMAL, true, WHOLE, ALPHA);
        }
        Factor light = fades ? ALPHA : factorOf(source, usualAlpha);
        if (source == ONE_MINUS_DST_COLOR || destination == ONE_MINUS_SRC_COLOR) {
            return new DesignerBlend(BlendMode.SCREEN, fades, light, ALPHA);
        }
        Factor kept = factorOf(destination, usualAlpha);
        return kept.equals(WHOLE)
                ? new DesignerBlend(BlendMode.ADD, fades, light, ALPHA)
                : new DesignerBlend(BlendMode.NORMAL, fades, light, new Factor(1 - kept.constant, -kept.perAlpha));
    }

    /** What is behind a particle is taken to be opaque, and a factor that depends on colours to be 1. */
    private static Factor factorOf(int glFactor, float usualAlpha) {
        return switch (glFactor) {
            case ZERO, ONE_MINUS_DST_ALPHA -> new Factor(0, 0);
            case SRC_ALPHA -> new Factor(0, usualAlpha);
            case ONE_MINUS_SRC_ALPHA -> new Factor(1, -usualAlpha);
            default -> WHOLE;
        };
    }

    private static int factorCalled(String key, DataValue file, int fallback) {
        DataValue value = file.find(key);
        int factor = value == null ? fallback : value.asInt();
        if (value != null && factor != ZERO && factor != ONE && (factor < SRC_COLOR || factor > SRC_ALPHA_SATURATE)) {
            throw value.error(factor + " is not an OpenGL blend factor. Use 0, 1, or 768 to 776.");
        }
        return factor;
    }
}
