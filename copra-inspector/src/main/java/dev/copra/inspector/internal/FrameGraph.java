package dev.copra.inspector.internal;

import dev.copra.graphics.Painter;
import dev.copra.math.Color;
import dev.copra.math.internal.Decimals;
import dev.copra.ui.Text;
import dev.copra.ui.Widget;
import java.util.List;

/** A bar for each of the latest frames, the newest at the right, stacked by phase. */
final class FrameGraph extends Widget {
    /** By phase. Neighbours differ in lightness as well as in hue. */
    static final List<Color> COLORS = List.of(
            Color.rgb(0xF2D45C),
            Color.rgb(0xC77DDB),
            Color.rgb(0x5FD3A6),
            Color.rgb(0x3F8CFF),
            Color.rgb(0x9BDCF5),
            Color.rgb(0xF07FA8),
            Color.rgb(0xFFA552),
            Color.rgb(0xE0524D),
            Color.rgb(0x7C889F));

    private static final float FRAME_AT_60_HZ = 1000 / 60f;
    private static final int DIVISIONS = 4;

    private final FrameTimes times;
    private final Text ceilingText = addChild(Look.line(Look.MUTED));
    private float ceiling = 1;

    FrameGraph(FrameTimes times) {
        super(PLAIN);
        this.times = times;
        setRetained(false);
        setFixedHeight(110);
    }

    /** Chooses a power of two, in milliseconds, that the frames fit under, but for a few long stalls such as a launch. */
    void refresh() {
        ceiling = 1;
        while (times.countAbove(ceiling) > (ceiling < FRAME_AT_60_HZ ? 0 : times.size() / 10)) {
            ceiling *= 2;
        }
        ceilingText.setText(Decimals.brief(ceiling) + " ms");
    }

    @Override
    protected void layOut() {
        place(ceilingText, 4, getHeight() - 18, widthOf(ceilingText), 16);
    }

    @Override
    protected void paint(Painter painter) {
        float width = getWidth();
        float height = getHeight();
        painter.rect(0, 0, width, height, Look.PALETTE.background());
        for (int i = 1; i < DIVISIONS; i++) {
            painter.rect(0, Math.round(height * i / DIVISIONS), width, 1, Look.PALETTE.surface());
        }
        float barWidth = width / FrameTimes.CAPACITY;
        for (int age = 0; age < times.size(); age++) {
            float bottom = 0;
            for (int i = 0; i < COLORS.size(); i++) {
                float top = Math.min(height, bottom + height * times.millis(age, FrameTimes.PHASES.get(i)) / ceiling);
                painter.rect(width - (age + 1) * barWidth, bottom, barWidth, top - bottom, COLORS.get(i));
                bottom = top;
            }
        }
        if (ceiling > FRAME_AT_60_HZ) {
            painter.rect(0, Math.round(height * FRAME_AT_60_HZ / ceiling), width, 1, Look.PALETTE.text());
        }
    }
}
