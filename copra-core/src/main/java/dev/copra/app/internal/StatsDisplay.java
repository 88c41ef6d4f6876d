package dev.copra.app.internal;

import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.Label;
import dev.copra.scene.Director;
import dev.copra.scene.FrameStats;
import dev.copra.scene.Node;
import dev.copra.scene.View;
import dev.copra.scene.ViewChanged;

/** The frame rate, frame time and draw calls, in the bottom-left corner. */
final class StatsDisplay extends Node {
    // In screen points, so that the display is as legible whatever the design size.
    private static final float FONT_SIZE = 13;
    private static final float PADDING = 5;

    private final ColorRect backing = addChild(new ColorRect(0, 0, Color.BLACK.withAlpha(170)));
    private final Label label = addChild(new Label("", FONT_SIZE));
    private final StringBuilder text = new StringBuilder(64);

    StatsDisplay() {
        label.setAnchorPoint(0, 0);
        fitView();
        on(ViewChanged.class, change -> fitView());
    }

    /** The engine calls this each frame, since an update would stop whenever the game is paused. */
    void refresh() {
        Director director = getDirector();
        setVisible(director.isStatsVisible());
        if (!isVisible()) {
            return;
        }
        FrameStats stats = director.stats();
        int hundredths = Math.round(stats.frameMillis() * 100);
        text.setLength(0);
        text.append(Math.round(stats.framesPerSecond())).append(" fps   ");
        text.append(hundredths / 100).append('.').append(hundredths / 10 % 10).append(hundredths % 10);
        text.append(" ms   ").append(stats.drawCalls()).append(stats.drawCalls() == 1 ? " draw call" : " draw calls");
        label.setText(text);
        float padding = 2 * label.getX();
        backing.setContentSize(label.getWidth() + padding, label.getHeight() + padding);
    }

    private void fitView() {
        View view = getDirector().view();
        float unitsPerPoint = view.getDensity() / view.getScaleY();
        Rect visible = view.getVisibleRect();
        setPosition(visible.x(), visible.y());
        label.setFontSize(FONT_SIZE * unitsPerPoint);
        label.setPosition(PADDING * unitsPerPoint, PADDING * unitsPerPoint);
    }
}
