package dev.copra.gl;

import dev.copra.graphics.internal.Batch;

/** The texture units that hold the display list's tables, after those of a batch's pictures. */
enum TableUnit {
    ORDER("u_order"),
    CENTERS("u_centers"),
    EDGES("u_edges"),
    LOOKS("u_looks"),
    GROUPS("u_groups");

    final String uniform;

    TableUnit(String uniform) {
        this.uniform = uniform;
    }

    int unit() {
        return Batch.MAX_TEXTURES + ordinal();
    }
}
