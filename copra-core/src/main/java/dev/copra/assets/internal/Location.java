package dev.copra.assets.internal;

/**
 * Where a file is, or might be.
 *
 * @param path as the platform knows it
 * @param name the path without its search path and variant, from which references are resolved if none is beside it
 * @param suffix its variant's, which its references try first
 */
record Location(String path, String name, String suffix, float scale) {}
