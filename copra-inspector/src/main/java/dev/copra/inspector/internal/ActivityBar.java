package dev.copra.inspector.internal;

import dev.copra.graphics.Painter;
import dev.copra.math.Color;
import dev.copra.time.internal.Activity;
import dev.copra.ui.Text;
import dev.copra.ui.Widget;

/** The name of an action or a timer, over a bar that fills as it goes. */
final class ActivityBar extends Widget {
    private static final Color FILL = Color.rgb(0x245A4C);

    private final Text name = addChild(new Text(""));
    private float share;

    /** Cuts the name short after some lines, or with 0 never. */
    ActivityBar(int lines) {
        super(PLAIN);
        name.setMaxLines(lines).setStyle(style -> style.withPadding(5, 2));
    }

    void show(Activity activity) {
        name.setText(activity.name());
        share = activity.length() > 0 ? (float) Math.min(1, activity.elapsed() / activity.length()) : 0;
        invalidateDrawing();
    }

    @Override
    protected float measureHeight(float width) {
        return heightOf(name, width);
    }

    @Override
    protected void layOut() {
        place(name, 0, 0, getWidth(), getHeight());
    }

    @Override
    protected void paint(Painter painter) {
        painter.roundedRect(0, 0, getWidth(), getHeight(), 3, Look.PALETTE.control());
        if (share > 0) {
            painter.roundedRect(0, 0, share * getWidth(), getHeight(), 3, FILL);
        }
    }
}
