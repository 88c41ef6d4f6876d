package dev.copra.ui;

import dev.copra.graphics.Painter;
import dev.copra.graphics.Shape;
import dev.copra.graphics.Stroke;
import dev.copra.math.Rect;

/** A box that can be ticked, at the left of its words. */
public final class CheckBox extends Switch {
    /** The empty box. Its least size is the size of the box. */
    public static final StyleKey OFF = StyleKey.of("check box off", theme -> hollow(theme, corner(theme)));

    /** The ticked box. The tick is drawn on it in its colour, so make that clear for art with a tick of its own. */
    public static final StyleKey ON =
            StyleKey.of("check box on", theme -> theme.strong(theme.palette().accent(), corner(theme)));

    public CheckBox(CharSequence text, boolean on) {
        super(text, on, OFF, false);
    }

    @Override
    void paintMark(Painter painter, Rect mark, float progress) {
        boolean ticked = progress > 0.25f;
        paintPart(painter, ticked ? ON : OFF, mark);
        if (ticked) {
            float unit = mark.height() * progress;
            float x = mark.centerX();
            float y = mark.centerY();
            Shape tick = new Shape()
                    .moveTo(x - 0.23f * unit, y - 0.01f * unit)
                    .lineTo(x - 0.07f * unit, y - 0.17f * unit)
                    .lineTo(x + 0.24f * unit, y + 0.17f * unit);
            painter.stroke(tick, Stroke.round(0.12f * unit), style(ON).color(state()));
        }
    }

    /** However round the theme, the box must not look like a radio button. */
    private static float corner(Theme theme) {
        return Math.min(0.6f * theme.radius(), theme.em(0.35f));
    }
}
