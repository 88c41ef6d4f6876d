package dev.copra.inspector.internal;

import dev.copra.ui.Widget;

/** One tab of the panel. */
interface Page {
    String title();

    Widget widget();

    /** Brings the page up to date with the game. Only the page that is showing is asked, a few times a second. */
    void refresh();
}
