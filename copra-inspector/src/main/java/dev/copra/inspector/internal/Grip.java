package dev.copra.inspector.internal;

import dev.copra.input.Touch;
import dev.copra.text.TextAlignment;
import dev.copra.time.FloatConsumer;
import dev.copra.ui.Button;
import dev.copra.ui.Control;
import dev.copra.ui.Text;

/** The handle before a number, which changes it when dragged sideways. */
final class Grip extends Control {
    static final float WIDTH = 18;

    private final Property.Amount amount;
    private final FloatConsumer onDrag;
    private final Text letter;
    private double start;

    Grip(Property.Amount amount, FloatConsumer onDrag) {
        super(Button.QUIET);
        this.amount = amount;
        this.onDrag = onDrag;
        letter = addChild(new Text(amount.axis().isEmpty() ? "↔" : amount.axis(), Look.OF_KIND));
        letter.setAlignment(TextAlignment.CENTER);
        setFixedSize(WIDTH, 22).setFocusable(false);
    }

    @Override
    protected void layOut() {
        place(letter, 0, 0, getWidth(), getHeight());
    }

    @Override
    protected void onPointerDown(Touch touch) {
        start = amount.value().getAsDouble();
        keepTouch(touch);
    }

    @Override
    protected void onPointerMoved(Touch touch) {
        Property.Scale scale = amount.scale();
        double value = start + (double) Math.round(touch.x() - touch.startX()) * scale.step();
        float wanted =
                (float) Math.max(scale.least(), Math.min(scale.most(), scale.whole() ? Math.rint(value) : value));
        if (wanted != amount.value().getAsDouble()) {
            onDrag.accept(wanted);
        }
    }
}
