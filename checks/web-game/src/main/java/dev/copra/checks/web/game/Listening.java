package dev.copra.checks.web.game;

import static dev.copra.checks.web.game.Probe.log;
import static java.lang.Math.round;

import dev.copra.input.Acceleration;
import dev.copra.input.KeyPressed;
import dev.copra.input.KeyReleased;
import dev.copra.input.MousePressed;
import dev.copra.input.MouseReleased;
import dev.copra.input.MouseScrolled;
import dev.copra.input.TextTyped;
import dev.copra.input.Touch;
import dev.copra.math.Rect;
import dev.copra.scene.AppEvent;
import dev.copra.scene.Scene;
import dev.copra.scene.View;

/** Logs each event, in whole design units. */
final class Listening extends Scene {
    Listening() {
        onTouches((phase, touches) -> {
            StringBuilder line = new StringBuilder(phase.name());
            for (Touch touch : touches) {
                line.append(" #").append(touch.index()).append(at(touch.x(), touch.y()));
            }
            log(line.toString());
        });
        on(MousePressed.class, press -> log("press " + press.button() + at(press.x(), press.y())));
        on(MouseReleased.class, release -> log("release " + release.button() + at(release.x(), release.y())));
        on(MouseScrolled.class, scroll -> log("scroll" + at(scroll.amountX(), scroll.amountY())));
        on(KeyPressed.class, press -> log((press.repeat() ? "repeat " : "down ") + press.key()));
        on(KeyReleased.class, release -> log("up " + release.key()));
        on(TextTyped.class, typed -> log("text " + typed.text()));
        on(Acceleration.class, tilt -> log("tilt" + at(100 * tilt.x(), 100 * tilt.y()) + "," + round(100 * tilt.z())));
        on(AppEvent.class, event -> log(event.name()));
    }

    static String describe(View view) {
        Rect safe = view.getSafeArea();
        return "pixels" + at(view.getFrameSize().width(), view.getFrameSize().height()) + " density "
                + round(100 * view.getDensity()) + "% safe" + at(safe.x(), safe.y()) + at(safe.width(), safe.height());
    }

    /** From now on, logs each frame's step in milliseconds. */
    void logSteps() {
        scheduleUpdate();
    }

    @Override
    protected void update(float dt) {
        log("step " + round(1000 * dt));
    }

    private static String at(float x, float y) {
        return " " + round(x) + "," + round(y);
    }
}
