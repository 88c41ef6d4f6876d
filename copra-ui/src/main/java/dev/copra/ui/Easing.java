package dev.copra.ui;

import dev.copra.scene.Component;

/** A number that glides to where it is sent. It costs nothing at rest, and jumps while its widget is out of sight. */
final class Easing extends Component {
    private final float seconds;
    private final Runnable onMoved;
    private float from;
    private float to;
    private float progress = 1;

    Easing(float value, float seconds, Runnable onMoved) {
        to = value;
        this.seconds = seconds;
        this.onMoved = onMoved;
        setEnabled(false);
    }

    float value() {
        float left = 1 - progress;
        return to + (from - to) * left * left * left;
    }

    void glideTo(float target) {
        if (!getOwner().isShown()) {
            jumpTo(target);
        } else if (target != to) {
            from = value();
            to = target;
            progress = 0;
            setEnabled(true);
        }
    }

    void jumpTo(float target) {
        to = target;
        progress = 1;
        setEnabled(false);
        onMoved.run();
    }

    @Override
    protected void update(float dt) {
        progress = Math.min(1, progress + dt / seconds);
        setEnabled(progress < 1);
        onMoved.run();
    }
}
