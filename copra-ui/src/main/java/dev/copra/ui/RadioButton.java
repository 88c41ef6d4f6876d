package dev.copra.ui;

import dev.copra.graphics.Painter;
import dev.copra.math.Color;
import dev.copra.math.Rect;

/** One option of a {@link RadioGroup}. */
final class RadioButton extends Switch {
    private final Runnable choose;

    RadioButton(CharSequence text, Runnable choose) {
        super(text, false, RadioGroup.OFF, false);
        this.choose = choose;
    }

    @Override
    protected void onClick() {
        if (!isOn()) {
            choose.run();
        }
    }

    @Override
    void paintMark(Painter painter, Rect mark, float progress) {
        boolean chosen = progress > 0.25f;
        paintPart(painter, chosen ? RadioGroup.ON : RadioGroup.OFF, mark);
        if (chosen) {
            Color dot = style(RadioGroup.ON).color(state());
            painter.circle(mark.centerX(), mark.centerY(), 0.2f * mark.height() * progress, dot);
        }
    }
}
