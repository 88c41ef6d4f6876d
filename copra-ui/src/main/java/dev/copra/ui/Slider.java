package dev.copra.ui;

import dev.copra.graphics.Painter;
import dev.copra.input.Key;
import dev.copra.input.KeyPressed;
import dev.copra.input.Touch;
import dev.copra.math.Color;
import dev.copra.math.Direction;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.time.FloatConsumer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Picks a number in a range: by a tap, a drag, left and right, or Home and End. A drag counts once it is plainly sideways,
 * so a finger that lands on a slider can still scroll the page.
 */
public final class Slider extends Control {
    public static final StyleKey STYLE =
            StyleKey.of("slider", theme -> theme.plain().withMinSize(theme.em(3), theme.controlHeightPlus(-0.2f)));

    /** The groove. Its least size gives its thickness, and its length when nothing stretches it. */
    public static final StyleKey TRACK = StyleKey.of(
            "slider track",
            theme -> theme.filled(theme.palette().control(), Plate.ROUND).withMinSize(theme.em(11), theme.em(0.4f)));

    /** The part of the groove before the thumb. */
    public static final StyleKey FILL =
            StyleKey.of("slider fill", theme -> theme.filled(theme.palette().accent(), Plate.ROUND));

    public static final StyleKey THUMB =
            StyleKey.of("slider thumb", theme -> knob(theme).withMinSize(theme.em(1.3f), theme.em(1.3f)));

    private static final int KEY_STEPS = 20;
    private static final float SLOP_IN_THUMBS = 0.15f;

    private final List<FloatConsumer> changeListeners = new ArrayList<>();
    private final List<FloatConsumer> commitListeners = new ArrayList<>();
    private final float min;
    private final float max;
    private float step;
    private float value;
    private boolean dragging;

    /** Makes a slider from 0 to 1. */
    public Slider(float value) {
        this(0, 1, value);
    }

    /**
     * Makes a slider over a range.
     *
     * @throws IllegalArgumentException if {@code min} is not below {@code max}
     */
    public Slider(float min, float max, float value) {
        super(STYLE);
        if (Checks.finite(min, "minimum") >= Checks.finite(max, "maximum")) {
            throw new IllegalArgumentException(
                    "A slider's minimum, " + min + ", must be below its maximum, " + max + ".");
        }
        this.min = min;
        this.max = max;
        setValue(value);
    }

    public float getValue() {
        return value;
    }

    /** Moves to the nearest value that the range and the step allow, without telling the listeners. */
    public Slider setValue(float newValue) {
        float allowed = allowed(Checks.finite(newValue, "value"));
        if (allowed != value) {
            value = allowed;
            invalidateDrawing();
        }
        return this;
    }

    /** Allows only whole steps from the minimum, and the maximum. With 0, as at first, keys move by a twentieth. */
    public Slider setStep(float newStep) {
        step = Checks.notNegative(newStep, "step");
        return setValue(value);
    }

    /** Calls back each time that the player changes the value, which in a drag is often. */
    public Slider onChange(FloatConsumer listener) {
        changeListeners.add(Objects.requireNonNull(listener, "listener"));
        return this;
    }

    /** Calls back when the player has settled on a value: after a drag, a tap or a key. This is the time to save it. */
    public Slider onCommit(FloatConsumer listener) {
        commitListeners.add(Objects.requireNonNull(listener, "listener"));
        return this;
    }

    @Override
    protected boolean onKeyPressed(KeyPressed event) {
        boolean jumps = event.key() == Key.HOME || event.key() == Key.END;
        if (jumps) {
            nudgeTo(event.key() == Key.HOME ? min : max);
        }
        return jumps;
    }

    @Override
    protected boolean onDirection(Direction direction) {
        if (direction.x() == 0) {
            return false;
        }
        // Counting whole strides keeps rounding errors from adding up, and finds the last step below an uneven maximum.
        double stride = step > 0 ? step : ((double) max - min) / KEY_STEPS;
        double strides = (value - min) / stride;
        double next = direction.x() > 0 ? Math.floor(strides + 0.01) + 1 : Math.ceil(strides - 0.01) - 1;
        nudgeTo((float) (min + next * stride));
        return true;
    }

    @Override
    protected void onPointerMoved(Touch touch) {
        if (!dragging) {
            Vec2 way =
                    convertToNodeSpace(touch.x(), touch.y()).minus(convertToNodeSpace(touch.startX(), touch.startY()));
            dragging = Math.abs(way.x()) > Math.max(Math.abs(way.y()), SLOP_IN_THUMBS * thumbWidth());
        }
        if (dragging) {
            keepTouch(touch);
            changeTo(valueAt(touch));
        }
    }

    @Override
    protected void onPointerUp(Touch touch, boolean cancelled) {
        boolean tapped = !cancelled && isHitAt(touch.x(), touch.y());
        boolean counts = dragging || tapped;
        dragging = false;
        showLook();
        if (counts) {
            if (!cancelled) {
                changeTo(valueAt(touch));
            }
            tell(commitListeners);
        }
    }

    @Override
    protected WidgetState state() {
        return dragging && isEnabled() ? WidgetState.PRESSED : super.state();
    }

    @Override
    protected float measureWidth() {
        return style(TRACK).minSize().width();
    }

    @Override
    protected float measureMinWidth() {
        return style().minSize().width();
    }

    @Override
    protected float measureHeight(float width) {
        return style(THUMB).minSize().height();
    }

    @Override
    protected void paint(Painter painter) {
        super.paint(painter);
        WidgetState state = state();
        Size thumb = style(THUMB).minSize();
        float thickness = style(TRACK).minSize().height();
        float trackY = Math.round((getHeight() - thickness) / 2);
        float thumbX = travel() * (value - min) / (max - min);
        float thumbY = trackY + (thickness - thumb.height()) / 2;
        style(TRACK).skin(state).paint(painter, 0, trackY, getWidth(), thickness);
        style(FILL).skin(state).paint(painter, 0, trackY, thumbX + thumb.width() / 2, thickness);
        style(THUMB).skin(state).paint(painter, thumbX, thumbY, thumb.width(), thumb.height());
    }

    /** Returns the style of a white disc that stands out from any palette. */
    static Style knob(Theme theme) {
        Plate disc = Plate.of(Color.WHITE, Plate.ROUND).withShadow(theme.em(0.1f), Color.BLACK.withAlpha(80));
        Color pale = Color.mix(Color.WHITE, theme.palette().accent(), 0.2f);
        Plate dull = Plate.of(theme.palette().faded(Color.WHITE), Plate.ROUND).withShadow(1, Color.BLACK.withAlpha(30));
        return theme.plain()
                .withSkin(disc)
                .withSkin(WidgetState.PRESSED, disc.withColor(pale))
                .withSkin(WidgetState.DISABLED, dull);
    }

    private float thumbWidth() {
        return style(THUMB).minSize().width();
    }

    private float travel() {
        return Math.max(1, getWidth() - thumbWidth());
    }

    private float valueAt(Touch touch) {
        float x = convertToNodeSpace(touch.x(), touch.y()).x();
        return Float.isNaN(x) ? value : min + (max - min) * (x - thumbWidth() / 2) / travel();
    }

    private float allowed(float wanted) {
        float clamped = Math.max(min, Math.min(max, wanted));
        if (step == 0) {
            return clamped;
        }
        float stepped = (float) (min + Math.rint((clamped - min) / (double) step) * step);
        return max - clamped < Math.abs(stepped - clamped) ? max : Math.min(max, stepped);
    }

    private void nudgeTo(float wanted) {
        if (changeTo(wanted)) {
            tell(commitListeners);
        }
    }

    private boolean changeTo(float wanted) {
        float before = value;
        setValue(wanted);
        boolean changed = value != before;
        if (changed) {
            tell(changeListeners);
        }
        return changed;
    }

    private void tell(List<FloatConsumer> listeners) {
        for (FloatConsumer listener : new ArrayList<>(listeners)) {
            listener.accept(value);
        }
    }
}
