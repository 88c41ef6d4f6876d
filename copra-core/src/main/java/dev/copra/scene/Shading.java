package dev.copra.scene;

import dev.copra.assets.AssetException;
import dev.copra.graphics.Shader;

/**
 * Draws each picture of its node and the node's children with a shader. The shader's {@code uv} are those of the
 * picture's texture, and its result is tinted as the picture would be. It costs only a draw call. The nearest shading
 * above a picture applies.
 */
public final class Shading extends ShaderModifier {
    /**
     * Compiles a shader.
     *
     * @throws AssetException if it is wrong; the message gives the line
     */
    public Shading(Shader shader) {
        super(shader, 0);
    }

    /** Like {@link #Shading(Shader)}, for a file among the game's assets. */
    public Shading(String path) {
        this(load(path));
    }
}
