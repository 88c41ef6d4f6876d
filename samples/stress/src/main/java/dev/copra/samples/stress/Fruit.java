package dev.copra.samples.stress;

import dev.copra.graphics.SpriteFrame;
import dev.copra.scene.Sprite;

/** An ordinary sprite that flies the same arc from its parent's origin again and again. */
final class Fruit extends Sprite {
    private final float reach;
    private final float peak;
    private final float flightsPerSecond;
    private float progress;

    /** It lands {@code reach} to the right, having risen to {@code peak}, and starts {@code progress} of the way there. */
    Fruit(SpriteFrame frame, float reach, float peak, float progress) {
        super(frame);
        this.reach = reach;
        this.peak = peak;
        this.progress = progress;
        flightsPerSecond = 6 / (float) Math.sqrt(peak);
        fly(0);
    }

    void fly(float dt) {
        progress += flightsPerSecond * dt;
        if (progress >= 1) {
            progress -= 1;
        }
        setPosition(reach * progress, 4 * peak * progress * (1 - progress));
    }
}
