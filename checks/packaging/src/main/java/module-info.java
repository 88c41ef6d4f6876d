/** Opens nothing, since a game's author would not think to. */
module dev.copra.checks.packaging {
    requires dev.copra.desktop;
}
