package dev.copra.gl;

import dev.copra.graphics.internal.Batch;
import dev.copra.graphics.internal.Projection;

/** A linked shader pair, for batches of up to a certain number of textures. */
final class Program {
    private final Gl gl;
    private final int id;
    private final int projectionLocation;
    private final int texelSizeLocation;
    private final float[] texelSizes;

    Program(Gl gl, String vertexBody, int textures) {
        this.gl = gl;
        id = link(gl, Shaders.assemble(gl, vertexBody, textures), Shaders.assemble(gl, Shaders.FRAGMENT, textures));
        projectionLocation = gl.getUniformLocation(id, "u_projection");
        texelSizeLocation = gl.getUniformLocation(id, "u_texelSize");
        texelSizes = new float[2 * textures];
        gl.useProgram(id);
        for (int unit = 0; unit < textures; unit++) {
            gl.uniform1i(gl.getUniformLocation(id, "u_textures[" + unit + "]"), unit);
        }
        for (TableUnit table : TableUnit.values()) {
            gl.uniform1i(gl.getUniformLocation(id, table.uniform), table.unit());
        }
    }

    void use(Batch batch, Projection projection) {
        gl.useProgram(id);
        float toClipX = 2f / projection.surfaceWidth();
        float toClipY = 2f / projection.surfaceHeight();
        gl.uniform4f(
                projectionLocation,
                projection.scaleX() * toClipX,
                projection.scaleY() * toClipY,
                projection.viewport().x() * toClipX - 1,
                projection.viewport().y() * toClipY - 1);
        for (int unit = 0; unit < batch.textureCount(); unit++) {
            texelSizes[2 * unit] = 1f / batch.texture(unit).width();
            texelSizes[2 * unit + 1] = 1f / batch.texture(unit).height();
        }
        gl.uniform2fv(texelSizeLocation, texelSizes);
    }

    private static int link(Gl gl, String vertexSource, String fragmentSource) {
        int program = gl.createProgram();
        int vertex = compile(gl, Gl.VERTEX_SHADER, vertexSource);
        int fragment = compile(gl, Gl.FRAGMENT_SHADER, fragmentSource);
        gl.attachShader(program, vertex);
        gl.attachShader(program, fragment);
        gl.linkProgram(program);
        if (!gl.isLinked(program)) {
            throw new IllegalStateException("The graphics driver rejected the engine's shaders. Updating it may help.\n"
                    + gl.getShaderInfoLog(vertex) + gl.getShaderInfoLog(fragment) + gl.getProgramInfoLog(program));
        }
        gl.deleteShader(vertex);
        gl.deleteShader(fragment);
        return program;
    }

    private static int compile(Gl gl, int type, String source) {
        int shader = gl.createShader(type);
        gl.shaderSource(shader, source);
        gl.compileShader(shader);
        return shader;
    }
}
