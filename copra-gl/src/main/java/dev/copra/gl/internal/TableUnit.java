package dev.copra.gl.internal;

import dev.copra.graphics.internal.Batch;

/** The texture units that hold the display list's tables, after those of a batch's pictures. */
enum TableUnit {
    ORDER("copra_order"),
    CENTERS("copra_centers"),
    EDGES("copra_edges"),
    LOOKS("copra_looks"),
    GROUPS("copra_groups");

    final String uniform;

    TableUnit(String uniform) {
        this.uniform = uniform;
    }

    int unit() {
        return Batch.MAX_TEXTURES + ordinal();
    }
}
