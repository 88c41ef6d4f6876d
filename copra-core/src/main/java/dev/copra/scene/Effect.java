package dev.copra.scene;

import dev.copra.assets.AssetException;
import dev.copra.graphics.Shader;
import dev.copra.math.internal.Require;

/**
 * Draws its node and the node's children into one picture, and shows that through a shader. The shader's {@code uv} run
 * from (0, 0) at the node's top left to (1, 1) at its bottom right.
 *
 * <p>The picture takes in the node's content size and the effect's {@linkplain #setReach reach}, or all that is on
 * screen if the node has no size. The cost grows with that area. Effects on one node apply in the order added, and do
 * not move where taps land.
 */
public non-sealed class Effect extends ShaderModifier {
    /**
     * Compiles a shader.
     *
     * @throws AssetException if it is wrong; the message gives the line
     */
    public Effect(Shader shader) {
        this(shader, 1);
    }

    /** Like {@link #Effect(Shader)}, for a file among the game's assets. */
    public Effect(String path) {
        this(load(path));
    }

    /** Applies a shader several times, each to the result of the last. Its {@code passIndex()} counts them from 0. */
    public Effect(Shader shader, int passes) {
        super(shader, Require.atLeast(1, passes, "passes"));
    }

    /** Sets how far past the node's content size the effect draws, in the node's units. It is 0 at first. */
    public final void setReach(float reach) {
        checkThread();
        section.reach = Require.notNegative(reach, "reach");
    }

    public final float getReach() {
        return section.reach;
    }
}
