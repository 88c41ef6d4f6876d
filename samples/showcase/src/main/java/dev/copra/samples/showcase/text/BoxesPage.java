package dev.copra.samples.showcase.text;

import dev.copra.nodes.ColorRect;
import dev.copra.nodes.Label;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Scene;
import dev.copra.text.TextAlignment;
import dev.copra.text.TextOverflow;
import dev.copra.text.VerticalAlignment;

final class BoxesPage extends Scene {
    private static final String SHORT = "A well-fed toucan naps in the palm.";
    private static final String LONG = "The tide brought in a crate of coconuts, two oranges and a map, and nobody on"
            + " the island would say whose they were.";
    private static final float HEIGHT = 150;

    private float seconds;

    BoxesPage() {
        addBox(SHORT, "Left, top", 0, 1).setAlignment(TextAlignment.LEFT);
        addBox(SHORT, "Centre, centre", 1, 1).setVerticalAlignment(VerticalAlignment.CENTER);
        Label corner = addBox(SHORT, "Right, bottom", 2, 1);
        corner.setAlignment(TextAlignment.RIGHT);
        corner.setVerticalAlignment(VerticalAlignment.BOTTOM);

        addBox(LONG, "Shrink", 0, 0).setOverflow(TextOverflow.SHRINK);
        addBox(LONG, "Ellipsis", 1, 0).setOverflow(TextOverflow.ELLIPSIS);
        Label single = addBox(LONG, "Ellipsis, not wrapped", 2, 0);
        single.setOverflow(TextOverflow.ELLIPSIS);
        single.setWrapping(false);
        single.setVerticalAlignment(VerticalAlignment.CENTER);
        scheduleUpdate();
    }

    @Override
    protected void update(float dt) {
        seconds += dt;
    }

    private Label addBox(String text, String caption, int column, int row) {
        float x = 170 + 310 * column;
        float y = 140 + 230 * row;
        ColorRect box = addChild(new ColorRect(0, HEIGHT, Look.PANEL));
        box.setAnchorPoint(0.5f, 0.5f);
        box.setPosition(x, y);
        Label label = addChild(new Label(text, 26));
        label.setTextColor(Look.TEXT);
        label.setPosition(x, y);
        addChild(Look.caption(caption, x, y - 98));
        Runnable resize = () -> {
            float width = 2 * Math.round(110 + 30 * (float) Math.cos(seconds));
            box.setContentSize(width, HEIGHT);
            label.setDimensions(width, HEIGHT);
        };
        resize.run();
        schedule(0, dt -> resize.run());
        return label;
    }
}
