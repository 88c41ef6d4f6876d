/** Widgets, layout and themes for menus and forms. */
module dev.copra.ui {
    requires transitive dev.copra.core;

    exports dev.copra.ui;
}
