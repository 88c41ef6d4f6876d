package dev.copra.gl.internal;

import dev.copra.graphics.internal.Batch;
import dev.copra.graphics.internal.Mesh;
import org.jspecify.annotations.Nullable;

/** Draws the triangles of custom drawing from an ordinary vertex buffer. */
final class MeshPass {
    private static final int STRIDE = Mesh.WORDS_PER_VERTEX * Integer.BYTES;

    /** Patching a buffer that is in use can make a driver wait, so it must spare a large upload. */
    private static final int FEWEST_WORDS_SPARED = 32 * 1024;

    private final Gl gl;
    private final int vertexArray;
    private final int buffer;
    private int capacity;
    private int[] patch = new int[0];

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
        gl.bindBuffer(Gl.ARRAY_BUFFER, buffer);
        int changed = mesh.changedUntil() - mesh.changedFrom();
        boolean patchable = mesh == source
                && mesh.writtenWords() <= capacity
                && mesh.writtenWords() - changed >= Math.max(changed, FEWEST_WORDS_SPARED);
        int words = patchable ? patch(mesh, changed) : replace(mesh);
        mesh.markUploaded();
        source = mesh;
        return (long) words * Integer.BYTES;
    }

    private int patch(Mesh mesh, int words) {
        if (patch.length < words) {
            patch = new int[2 * words];
        }
        System.arraycopy(mesh.words(), mesh.changedFrom(), patch, 0, words);
        gl.bufferSubData(Gl.ARRAY_BUFFER, mesh.changedFrom() * Integer.BYTES, patch, words);
        return words;
    }

    private int replace(Mesh mesh) {
        capacity = mesh.writtenWords() + mesh.writtenWords() / 8;
        // New storage, so that the driver need not wait for the frame that is reading the old.
        gl.bufferData(Gl.ARRAY_BUFFER, capacity * Integer.BYTES, Gl.DYNAMIC_DRAW);
        gl.bufferSubData(Gl.ARRAY_BUFFER, 0, mesh.words(), mesh.writtenWords());
        return mesh.writtenWords();
    }

    void draw(Batch batch) {
        gl.bindVertexArray(vertexArray);
        gl.drawArrays(batch.first(), batch.count());
    }
}
