/** Maps made in the Tiled editor. */
module dev.copra.tiled {
    requires transitive dev.copra.core;

    exports dev.copra.tiled;
}
