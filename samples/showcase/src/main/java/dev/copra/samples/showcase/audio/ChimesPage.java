package dev.copra.samples.showcase.audio;

import static dev.copra.actions.Actions.*;

import dev.copra.audio.Audio;
import dev.copra.audio.Sound;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

/** One recording makes a whole scale, spread from the left speaker to the right. */
final class ChimesPage extends Scene {
    private static final int[] SEMITONES = {-12, -10, -8, -5, -3, 0, 2, 4, 7};

    private final Audio audio = Director.current().audio();
    private final Sound chime = audio.preload("audio/chime.wav");

    ChimesPage() {
        for (int i = 0; i < SEMITONES.length; i++) {
            float pitch = (float) Math.pow(2, SEMITONES[i] / 12.0);
            float pan = 2f * i / (SEMITONES.length - 1) - 1;
            Sprite star = addChild(new Sprite("star.png"));
            star.setPosition(480 + 380 * pan, 130 + 32 * i);
            star.setScale(1.3f);
            star.onTap(touch -> ring(star, pitch, pan));
            star.scheduleOnce(0.12f * i, () -> ring(star, pitch, pan));
        }
        addChild(Look.caption("Left, low", 100, 50));
        addChild(Look.caption("Right, high", 860, 50));
    }

    /** The glow lasts just as long as the sound, which is longer the lower it is. */
    private void ring(Sprite star, float pitch, float pan) {
        Sprite glow = addChild(new Sprite("glow.png"), -1);
        glow.setPosition(star.getX(), star.getY());
        glow.setColor(Look.GOLD);
        glow.runAction(scaleTo(0.3f, 1.6f));
        audio.play(chime).setPitch(pitch).setPan(pan).onFinish(glow::removeFromParent);
    }
}
