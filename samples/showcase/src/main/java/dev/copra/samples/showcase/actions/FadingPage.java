package dev.copra.samples.showcase.actions;

import static dev.copra.actions.Actions.*;

import dev.copra.samples.showcase.Look;
import dev.copra.scene.Action;
import dev.copra.scene.Scene;

/** Actions on opacity, colour and visibility. */
final class FadingPage extends Scene {
    FadingPage() {
        var row = new Exhibits(this, 5);
        row.add("fadeOut, fadeIn").runAction(repeatForever(sequence(fadeOut(1.2f), fadeIn(1.2f))));
        row.add("fadeTo").runAction(repeatForever(sequence(fadeTo(0.5f, 120), fadeTo(0.5f, 255))));
        row.add("tintTo").runAction(repeatForever(sequence(tintTo(0.8f, Look.LEAF), tintTo(0.8f, Look.VIOLET))));

        Action blush = tintBy(1, 0, -200, -200);
        row.add("tintBy").runAction(repeatForever(sequence(blush, blush.reversed())));
        row.add("blink").runAction(repeatForever(sequence(delay(1), blink(1, 3))));
    }
}
