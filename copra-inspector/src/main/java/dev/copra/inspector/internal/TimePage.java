package dev.copra.inspector.internal;

import dev.copra.graphics.Insets;
import dev.copra.math.Color;
import dev.copra.math.internal.Decimals;
import dev.copra.nodes.ColorRect;
import dev.copra.scene.Director;
import dev.copra.text.TextAlignment;
import dev.copra.time.internal.Phase;
import dev.copra.ui.Box;
import dev.copra.ui.Column;
import dev.copra.ui.Row;
import dev.copra.ui.ScrollView;
import dev.copra.ui.StyleKey;
import dev.copra.ui.Text;
import dev.copra.ui.Widget;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the time of a frame goes: a graph, and each phase's mean and worst. */
final class TimePage implements Page {
    private static final float NUMBER_WIDTH = 64;

    private final Subject subject;
    private final FrameTimes times;
    private final Text summary = Look.line(Look.MUTED);
    private final FrameGraph graph;
    private final List<Runnable> updates = new ArrayList<>();
    private final Box column;

    TimePage(Subject subject, FrameTimes times) {
        this.subject = subject;
        this.times = times;
        graph = new FrameGraph(times);
        var table = new ScrollView(new Row(
                        Look.line(Look.MUTED).setText("Milliseconds").grow(),
                        cell(Look.MUTED).setText("mean"),
                        cell(Look.MUTED).setText("worst"))
                .setGap(Look.GAP));
        Box lines = table.getContent().setGap(4).setPadding(new Insets(0, 0, 10, 0));
        lines.addChild(lineFor(null, "Whole frame", Look.PALETTE.text(), Look.STRONG));
        for (int i = 0; i < FrameTimes.PHASES.size(); i++) {
            Phase phase = FrameTimes.PHASES.get(i);
            lines.addChild(lineFor(phase, nameOf(phase), FrameGraph.COLORS.get(i), Text.BODY));
        }
        column = new Column(summary, graph, table).setGap(Look.GAP);
    }

    @Override
    public String title() {
        return "Time";
    }

    @Override
    public Widget widget() {
        return column;
    }

    @Override
    public void refresh() {
        Director director = subject.director();
        // The game's own rate is by its own clock, which slow motion and pauses bend.
        int rate = Math.round(column.getDirector().stats().framesPerSecond());
        summary.setText((rate == 0 ? "" : rate + " fps · ") + "frame "
                + Names.grouped(director.stats().frameCount()) + " · "
                + Decimals.fixed(director.scheduler().getTime(), 2) + " s of game time");
        graph.refresh();
        updates.forEach(Runnable::run);
    }

    private Widget lineFor(@Nullable Phase phase, String name, Color color, StyleKey style) {
        Text mean = cell(style);
        Text worst = cell(style);
        updates.add(() -> {
            mean.setText(Decimals.fixed(times.mean(phase), 2));
            worst.setText(Decimals.fixed(times.worst(phase), 2));
        });
        Box line = new Row(
                new ColorRect(9, 9, color), Look.line(style).setText(name).grow(), mean, worst);
        line.setName(name);
        return line.setGap(Look.GAP);
    }

    private static Text cell(StyleKey style) {
        Text cell = Look.line(style).setAlignment(TextAlignment.END);
        cell.setFixedWidth(NUMBER_WIDTH);
        return cell;
    }

    private static String nameOf(Phase phase) {
        return switch (phase) {
            case EVENTS -> "Input and events";
            case ASSETS -> "Assets";
            case ACTIONS -> "Actions";
            case UPDATES -> "Updates";
            case TIMERS -> "Timers and physics";
            case LAYOUT -> "Layout and scenes";
            case PREPARE -> "Prepare and upload";
            case DRAW -> "Draw calls";
            case OTHER -> "Sound, saves, rest";
        };
    }
}
