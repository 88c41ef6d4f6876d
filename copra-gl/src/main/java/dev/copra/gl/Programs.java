package dev.copra.gl;

import dev.copra.graphics.internal.Batch;
import dev.copra.graphics.internal.Projection;
import org.jspecify.annotations.Nullable;

/** One vertex shader's programs, compiled on first use. Each batch gets the smallest, since every sampler costs time. */
final class Programs {
    private final Gl gl;
    private final String vertexBody;
    private final @Nullable Program[] byTextures = new Program[Batch.MAX_TEXTURES + 1];

    Programs(Gl gl, String vertexBody) {
        this.gl = gl;
        this.vertexBody = vertexBody;
    }

    void use(Batch batch, Projection projection) {
        int textures = Integer.highestOneBit(2 * batch.textureCount() - 1);
        Program program = byTextures[textures];
        if (program == null) {
            program = new Program(gl, vertexBody, textures);
            byTextures[textures] = program;
        }
        program.use(batch, projection);
    }
}
