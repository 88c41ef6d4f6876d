package dev.copra.graphics.internal;

import dev.copra.graphics.Shader;
import dev.copra.math.internal.Box;
import dev.copra.math.internal.Matrix;
import dev.copra.math.internal.Rgba;
import java.util.ArrayList;
import java.util.List;

/**
 * A stretch of the draw order that is drawn in a special way. The scene fills in the fields before each frame, and the
 * renderer reads them. Boxes are in the space of the node that the section belongs to.
 */
public abstract sealed class Section {
    /** From the node's space to the world. Cameras are no part of it. */
    public final Matrix toWorld = new Matrix();

    private Section() {}

    /** Shows only what is inside a box. */
    public static final class Clipped extends Section {
        public final Box box = new Box();
    }

    /** Shows only what is inside, or outside, the shapes that its first steps draw. */
    public static final class Masked extends Section {
        public boolean inverted;

        /** The shapes count where their alpha is above this, from 0 to 1. */
        public float threshold;
    }

    /** Uses a game's shader: on each picture, or if it has passes, on all of them together. */
    public static final class Shaded extends Section {
        public final Shader shader;
        public final List<Uniform> uniforms;
        public final int passes;

        /** The size over which a pass's coordinates run from 0 to 1. */
        public float width;

        public float height;

        /** Whether everything drawn lies within that size. If not, a pass takes in all that can be seen. */
        public boolean bounded;

        /** How far a pass may draw past that size. */
        public float reach;

        public float seconds;

        public Shaded(Shader shader, int passes) {
            this.shader = shader;
            this.passes = passes;
            uniforms = ShaderScanner.uniformsOf(shader);
        }
    }

    /** Is drawn once through each of some lenses. */
    public static final class Viewed extends Section {
        public final List<Lens> lenses = new ArrayList<>();
    }

    /** One camera's view. */
    public static final class Lens {
        /** From the node's space to where it is shown, in that same space. */
        public final Matrix transform = new Matrix();

        /** Where the view is shown: in the camera's viewport, or else wherever the screen reaches. */
        public final Box viewport = new Box();

        /** Whether the viewport cuts anything off. */
        public boolean clips;

        /** Fills the viewport first, packed as {@link Rgba}. */
        public int background;
    }
}
