package dev.copra.ui;

import dev.copra.graphics.Insets;
import dev.copra.graphics.Painter;
import dev.copra.scene.Component;

/** Shows how much of something is done, and glides to each new value. */
public final class ProgressBar extends Widget {
    /** The empty bar. Its padding surrounds the fill. */
    public static final StyleKey STYLE = StyleKey.of(
            "progress bar",
            theme -> theme.filled(theme.palette().control(), Plate.ROUND).withMinSize(0, theme.em(0.6f)));

    public static final StyleKey FILL =
            StyleKey.of("progress fill", theme -> theme.filled(theme.palette().accent(), Plate.ROUND));

    private static final float LENGTH_IN_EMS = 11;
    private static final float SECONDS_TO_GLIDE = 0.3f;
    private static final float SECONDS_TO_SWEEP = 1.4f;
    private static final float SWEEP_LENGTH = 0.35f;

    private final Easing shown = addComponent(new Easing(0, SECONDS_TO_GLIDE, this::invalidateDrawing));
    private final Sweep sweep = addComponent(new Sweep());
    private float progress;

    /** Makes a bar that is filled to a share from 0 to 1. */
    public ProgressBar(float share) {
        super(STYLE);
        setProgress(share);
    }

    /** Sets the share that is done. Values beyond 0 and 1 count as those. */
    public ProgressBar setProgress(float share) {
        progress = Math.max(0, Math.min(1, Checks.finite(share, "progress")));
        shown.glideTo(progress);
        return setIndeterminate(false);
    }

    /** Like {@link #setProgress}, without the glide, as when a list's row is reused for another item. */
    public ProgressBar jumpTo(float share) {
        setProgress(share);
        shown.jumpTo(progress);
        return this;
    }

    public float getProgress() {
        return progress;
    }

    /** With true, shows only that something is going on, until the progress is set. */
    public ProgressBar setIndeterminate(boolean indeterminate) {
        if (indeterminate != isIndeterminate()) {
            sweep.setEnabled(indeterminate);
            invalidateDrawing();
        }
        return this;
    }

    public boolean isIndeterminate() {
        return sweep.isEnabled();
    }

    @Override
    protected float measureWidth() {
        return LENGTH_IN_EMS * style().fontSize();
    }

    @Override
    protected float measureMinWidth() {
        return style().minSize().width();
    }

    @Override
    protected void paint(Painter painter) {
        super.paint(painter);
        float head = isIndeterminate() ? sweep.phase * (1 + SWEEP_LENGTH) : shown.value();
        float from = isIndeterminate() ? Math.max(0, head - SWEEP_LENGTH) : 0;
        float to = Math.min(1, head);
        Insets padding = style().padding();
        float height = getHeight() - padding.top() - padding.bottom();
        float room = getWidth() - padding.left() - padding.right();
        if (to > from && height > 0 && room > 0) {
            // A fill that is shorter than it is high would poke out of the bar's round end.
            float length = Math.min(room, Math.max(height, (to - from) * room));
            float left = padding.left() + Math.min(from * room, room - length);
            style(FILL).skin(state()).paint(painter, left, padding.bottom(), length, height);
        }
    }

    private final class Sweep extends Component {
        float phase;

        @Override
        protected void update(float dt) {
            phase = (phase + dt / SECONDS_TO_SWEEP) % 1;
            invalidateDrawing();
        }
    }
}
