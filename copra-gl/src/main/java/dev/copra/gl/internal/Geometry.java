package dev.copra.gl.internal;

/** Where a draw call's vertices come from. */
enum Geometry {
    /** The display list's tables. */
    QUADS,
    /** The same tables, read as particles. */
    PARTICLES,
    /** The vertex buffer of custom drawing. */
    MESH,
    /** One rectangle of plain colour. */
    FILL,
    /** One rectangle that shows a layer through a game's shader. */
    LAYER
}
