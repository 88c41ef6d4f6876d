package dev.copra.tools.pack;

/**
 * How to pack, in pixels.
 *
 * @param maxSize the most that a page may be wide or high
 * @param padding the clear gap between pictures
 * @param extrusion how many times each picture's edge is repeated outwards
 */
record Settings(int maxSize, int padding, int extrusion, boolean trim, boolean rotate) {}
