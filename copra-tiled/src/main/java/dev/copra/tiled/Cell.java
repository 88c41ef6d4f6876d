package dev.copra.tiled;

/** A place in a map's grid, numbered as Tiled shows it: columns count to the right, and rows count down. */
public record Cell(int column, int row) {}
