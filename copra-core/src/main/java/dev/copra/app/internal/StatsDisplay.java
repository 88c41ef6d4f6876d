package dev.copra.app.internal;

import dev.copra.scene.Node;

/** The frame rate, frame time and draw calls, in the bottom-left corner. */
final class StatsDisplay extends Node {
    void refresh() {
        setVisible(getDirector().isStatsVisible());
    }
}
