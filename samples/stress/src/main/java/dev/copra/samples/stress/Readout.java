package dev.copra.samples.stress;

import dev.copra.math.Color;
import dev.copra.nodes.Label;
import dev.copra.scene.Director;
import dev.copra.scene.FrameStats;
import dev.copra.scene.Node;

/** The number of sprites and, below it, what a frame costs. Its origin is at the middle of the number. */
final class Readout extends Node {
    private final StringBuilder text = new StringBuilder();
    private final Label count =
            addChild(new Label("", Director.current().fonts().defaultBold(), 38));
    private final Label stats = addChild(new Label("", 16));

    Readout() {
        count.setName("count");
        count.setTextColor(Color.rgb(0xFFF6DF));
        stats.setName("stats");
        stats.setTextColor(Color.rgb(0xFFD25E));
        stats.setY(-38);
        schedule(0.5f, waited -> showStats(getDirector().stats()));
    }

    void showCount(int sprites) {
        text.setLength(0);
        count.setText(appendGrouped(text, sprites).append(" sprites"));
    }

    static StringBuilder appendGrouped(StringBuilder text, int number) {
        int start = text.length();
        text.append(number);
        for (int at = text.length() - 3; at > start; at -= 3) {
            text.insert(at, ',');
        }
        return text;
    }

    private void showStats(FrameStats frame) {
        int tenths = Math.round(frame.frameMillis() * 10);
        text.setLength(0);
        text.append(Math.round(frame.framesPerSecond())).append(" frames a second  ·  ");
        text.append(tenths / 10).append('.').append(tenths % 10).append(" ms of work  ·  ");
        text.append(frame.drawCalls()).append(frame.drawCalls() == 1 ? " draw call  ·  " : " draw calls  ·  ");
        stats.setText(appendGrouped(text, (int) (frame.uploadedBytes() / 1000)).append(" kB uploaded"));
    }
}
