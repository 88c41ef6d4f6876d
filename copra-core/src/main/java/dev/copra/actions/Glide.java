package dev.copra.actions;

import dev.copra.math.Ease;
import dev.copra.math.internal.Require;
import dev.copra.scene.Node;
import dev.copra.time.Handle;
import org.jspecify.annotations.Nullable;

/** A {@link Change} with its duration and arguments: a move, rotation, scaling, skew or fade. */
final class Glide extends Description {
    private final Change change;
    private final float x;
    private final float y;

    Glide(Change change, float seconds, float x, float y) {
        super(Time.duration(seconds));
        this.change = change;
        this.x = Require.finite(x, "An action's amount");
        this.y = Require.finite(y, "An action's amount");
    }

    @Override
    String describe() {
        return Wording.change(change, seconds, x, y);
    }

    @Override
    public Description reversed() {
        return switch (change) {
            case NONE, MOVE_BY, ROTATE_BY, SKEW_BY -> new Glide(change, duration(), -x, -y);
            case SCALE_BY -> {
                if (x == 0 || y == 0) {
                    throw new UnsupportedOperationException(
                            "scaleBy 0 cannot be reversed, because no factor undoes it. Grow back with scaleTo.");
                }
                yield new Glide(change, duration(), 1 / x, 1 / y);
            }
            case FADE_TO -> {
                if (x != 0 && x != 255) {
                    throw irreversible("fadeTo", "Write the way back as a second fadeTo.");
                }
                yield new Glide(change, duration(), 255 - x, 0);
            }
            case MOVE_TO -> throw irreversible("moveTo", "Use moveBy.");
            case ROTATE_TO -> throw irreversible("rotateTo", "Use rotateBy.");
            case SCALE_TO -> throw irreversible("scaleTo", "Use scaleBy.");
            case SKEW_TO -> throw irreversible("skewTo", "Use skewBy.");
        };
    }

    @Override
    boolean flatten(Program.Builder out) {
        return flatten(out, null);
    }

    boolean flatten(Program.Builder out, @Nullable Ease ease) {
        return out.add(change, duration(), x, y, ease);
    }

    @Override
    Playback playOn(Node node) {
        return new Playback() {
            private float startX;
            private float startY;
            private float endX;
            private float endY;
            private float shown;

            @Override
            public void begin() {
                startX = change.startX(node);
                startY = change.startY(node);
                endX = change.end(startX, x);
                endY = change.end(startY, y);
                shown = 0;
            }

            @Override
            public void seek(double time, Handle run) {
                float progress = Time.progress(time, seconds);
                change.show(node, startX, startY, endX, endY, shown, progress);
                shown = progress;
            }
        };
    }
}
