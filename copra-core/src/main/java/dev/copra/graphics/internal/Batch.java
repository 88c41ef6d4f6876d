package dev.copra.graphics.internal;

import dev.copra.graphics.BlendMode;
import dev.copra.graphics.Texture;
import java.util.Arrays;

/** One draw call: a range of quads or of mesh vertices that share a blend function and a few textures. */
public final class Batch {
    /** Half the units that OpenGL ES 3.0 guarantees a fragment shader. */
    public static final int MAX_TEXTURES = 8;

    private final ManagedTexture[] textures = new ManagedTexture[MAX_TEXTURES];
    private int textureCount;
    private BlendMode blend = BlendMode.NORMAL;
    private int first;
    private int count;

    // The items that were added to this batch. Culling may leave fewer to draw.
    int start;
    int end;

    /** False for particles, whose records the culler cannot read. */
    boolean cullable;

    /** Why this batch could not be part of the one before. */
    Split split = Split.NEW_RUN;

    public Split split() {
        return split;
    }

    public int first() {
        return first;
    }

    public int count() {
        return count;
    }

    /** Returns the blend function. It is never {@link BlendMode#ADD}, which shaders do under the normal one. */
    public BlendMode blend() {
        return blend;
    }

    public int textureCount() {
        return textureCount;
    }

    public ManagedTexture texture(int unit) {
        return textures[unit];
    }

    void reset(int firstItem, BlendMode mode) {
        Arrays.fill(textures, null);
        textureCount = 0;
        blend = functionOf(mode);
        start = firstItem;
        cullable = true;
    }

    void drawAll() {
        drawOnly(start, end - start);
    }

    void drawOnly(int firstItem, int items) {
        first = firstItem;
        count = items;
    }

    /** Returns the unit of a texture, taking a free one if need be, or -1 if this batch cannot draw it that way. */
    int admit(Texture texture, BlendMode mode) {
        if (functionOf(mode) != blend) {
            return -1;
        }
        int unit = unitOf(texture);
        if (unit >= 0 || textureCount == MAX_TEXTURES) {
            return unit;
        }
        textures[textureCount] = (ManagedTexture) texture;
        return textureCount++;
    }

    boolean holds(Texture texture) {
        return unitOf(texture) >= 0;
    }

    private int unitOf(Texture texture) {
        int unit = textureCount - 1;
        while (unit >= 0 && textures[unit] != texture) {
            unit--;
        }
        return unit;
    }

    /** With premultiplied colour, adding is normal blending with an alpha of 0. */
    static BlendMode functionOf(BlendMode mode) {
        return mode == BlendMode.ADD ? BlendMode.NORMAL : mode;
    }

    /** What ends one batch and starts the next. */
    public enum Split {
        /** Something else is drawn between, a section starts or ends, or there is no batch before. */
        NEW_RUN,
        BLEND,
        /** The batch before has {@link #MAX_TEXTURES} other textures. */
        TEXTURES,
        /** This one starts with a large quad, which is kept apart from other textures. */
        LARGE,
        /** The one before holds a large quad. */
        AFTER_LARGE,
        /** The one before is a long run, which is kept apart as a large quad is. */
        AFTER_LONG_RUN
    }
}
