package dev.copra.gl;

import org.jspecify.annotations.Nullable;
import dev.copra.graphics.internal.Batch;
import dev.copra.graphics.internal.Mesh;
import dev.copra.graphics.internal.Projection;

/** Draws the triangles of custom drawing from an ordinary vertex buffer. */
final class MeshPass {
    private static final int STRIDE = Mesh.WORDS_PER_VERTEX * Integer.BYTES;

    private final Gl gl;
    private final int vertexArray;
    private final int buffer;

    /** The mesh whose vertices the buffer holds. */
    private @Nullable Mesh source;

    MeshPass(Gl gl) {
        this.gl = gl;
        vertexArray = gl.createVertexArray();
        buffer = gl.createBuffer();
        gl.bindVertexArray(vertexArray);
        gl.bindBuffer(Gl.ARRAY_BUFFER, buffer);
        gl.enableVertexAttribArray(0);
        gl.vertexAttribIPointer(0, 4, Gl.UNSIGNED_INT, STRIDE, 0);
        gl.enableVertexAttribArray(1);
        gl.vertexAttribIPointer(1, 4, Gl.UNSIGNED_INT, STRIDE, 4 * Integer.BYTES);
    }

    /** Returns the bytes uploaded. */
    long update(Mesh mesh) {
        if ((mesh == source && !mesh.isChanged()) || mesh.writtenWords() == 0) {
            return 0;
        }
        int bytes = mesh.writtenWords() * Integer.BYTES;
        gl.bindBuffer(Gl.ARRAY_BUFFER, buffer);
        // New storage, so that the driver need not wait for the frame that is reading the old.
        gl.bufferData(Gl.ARRAY_BUFFER, bytes, Gl.DYNAMIC_DRAW);
        gl.bufferSubData(Gl.ARRAY_BUFFER, 0, mesh.words(), mesh.writtenWords());
        mesh.markUploaded();
        source = mesh;
        return bytes;
    }

    void draw(Batch batch) {
        gl.bindVertexArray(vertexArray);
        gl.drawArrays(batch.first(), batch.count());
    }
}
