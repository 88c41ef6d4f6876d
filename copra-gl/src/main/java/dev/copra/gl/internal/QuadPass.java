package dev.copra.gl.internal;

import dev.copra.graphics.internal.Batch;
import dev.copra.graphics.internal.QuadStore;
import dev.copra.graphics.internal.Table;

/**
 * Draws quads. The vertex shader fetches each one's record from the tables, so the only buffer is a fixed pattern of
 * indices. Instancing would need none, but is slower on software rasterisers and on GPUs that dislike tiny instances.
 */
final class QuadPass {
    private static final int INDICES_PER_QUAD = 6;
    private static final int BYTES_PER_QUAD = INDICES_PER_QUAD * Integer.BYTES;

    private final Gl gl;
    private final int vertexArray;
    private final TableTexture order;
    private final TableTexture centers;
    private final TableTexture edges;
    private final TableTexture looks;
    private int indexedRows;

    QuadPass(Gl gl, Pictures pictures) {
        this.gl = gl;
        vertexArray = gl.createVertexArray();
        gl.bindVertexArray(vertexArray);
        gl.bindBuffer(Gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
        order = new TableTexture(gl, TableUnit.ORDER, pictures.nearestSampler(), pictures.maxSize());
        centers = new TableTexture(gl, TableUnit.CENTERS, pictures.nearestSampler(), pictures.maxSize());
        edges = new TableTexture(gl, TableUnit.EDGES, pictures.nearestSampler(), pictures.maxSize());
        looks = new TableTexture(gl, TableUnit.LOOKS, pictures.nearestSampler(), pictures.maxSize());
    }

    /** Returns the bytes uploaded. */
    long update(QuadStore quads, Table entries) {
        return order.update(entries)
                + centers.update(quads.centers())
                + edges.update(quads.edges())
                + looks.update(quads.looks())
                + (entries.rowCapacity() > indexedRows ? writeIndices(entries.rowCapacity()) : 0);
    }

    void draw(Batch batch) {
        gl.bindVertexArray(vertexArray);
        gl.drawElements(batch.count() * INDICES_PER_QUAD, batch.first() * BYTES_PER_QUAD);
    }

    private long writeIndices(int rows) {
        int rowBytes = Table.ROW_LENGTH * BYTES_PER_QUAD;
        gl.bindVertexArray(vertexArray);
        gl.bufferData(Gl.ELEMENT_ARRAY_BUFFER, rows * rowBytes, Gl.STATIC_DRAW);
        int[] corners = {0, 1, 2, 2, 1, 3};
        int[] indices = new int[Table.ROW_LENGTH * INDICES_PER_QUAD];
        for (int row = 0; row < rows; row++) {
            for (int i = 0; i < indices.length; i++) {
                indices[i] = 4 * (row * Table.ROW_LENGTH + i / INDICES_PER_QUAD) + corners[i % INDICES_PER_QUAD];
            }
            gl.bufferSubData(Gl.ELEMENT_ARRAY_BUFFER, row * rowBytes, indices, indices.length);
        }
        indexedRows = rows;
        return (long) rows * rowBytes;
    }
}
