package dev.copra.ui;

import dev.copra.graphics.Insets;
import dev.copra.graphics.Painter;
import dev.copra.math.Rect;

/** A sliding switch, at the right of its words, for a setting that takes effect at once. */
public final class Toggle extends Switch {
    /** The track while off. Its least size is the size of the switch, and its padding surrounds the knob. */
    public static final StyleKey OFF = StyleKey.of(
            "toggle off",
            theme -> theme.filled(theme.palette().outline(), Plate.ROUND)
                    .withMinSize(theme.em(2.6f), theme.em(1.5f))
                    .withPadding(theme.em(0.15f), theme.em(0.15f)));

    public static final StyleKey ON =
            StyleKey.of("toggle on", theme -> theme.filled(theme.palette().accent(), Plate.ROUND));

    public static final StyleKey KNOB = StyleKey.of("toggle knob", Slider::knob);

    public Toggle(boolean on) {
        this("", on);
    }

    public Toggle(CharSequence text, boolean on) {
        super(text, on, OFF, text.length() > 0);
    }

    @Override
    void paintMark(Painter painter, Rect mark, float progress) {
        paintPart(painter, progress < 0.5f ? OFF : ON, mark);
        Insets margin = style(OFF).padding();
        float side = Math.max(0, mark.height() - margin.top() - margin.bottom());
        float travel = mark.width() - margin.left() - margin.right() - side;
        float x = mark.x() + margin.left() + progress * travel;
        paintPart(painter, KNOB, new Rect(x, mark.y() + margin.bottom(), side, side));
    }
}
