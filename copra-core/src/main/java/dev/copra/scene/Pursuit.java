package dev.copra.scene;

import dev.copra.math.internal.Matrix;
import org.jspecify.annotations.Nullable;

/** How a {@link Camera} follows a node. */
final class Pursuit {
    float offsetX;
    float offsetY;
    float slackX;
    float slackY;
    float smoothing;

    private @Nullable Node target;
    private boolean arrived;

    void start(@Nullable Node newTarget) {
        target = newTarget;
        arrived = false;
    }

    void move(Camera camera, float seconds) {
        if (target == null) {
            return;
        }
        float goalX = target.getX();
        float goalY = target.getY();
        for (Node above = target.parent; above != camera.getOwner(); above = above.parent) {
            if (above == null) {
                return;
            }
            Matrix outwards = above.localMatrix(above.stage.matrix);
            float innerX = goalX;
            goalX = outwards.mapX(innerX, goalY);
            goalY = outwards.mapY(innerX, goalY);
        }
        if (!arrived) {
            arrived = true;
            camera.setPosition(goalX + offsetX, goalY + offsetY);
        } else if (seconds > 0) {
            float share = smoothing == 0 ? 1 : 1 - (float) StrictMath.exp(-seconds / smoothing);
            camera.setPosition(
                    approach(camera.getX(), goalX + offsetX, slackX, share),
                    approach(camera.getY(), goalY + offsetY, slackY, share));
        }
    }

    private static float approach(float from, float goal, float slack, float share) {
        float nearest = Math.max(goal - slack, Math.min(goal + slack, from));
        return nearest + (from - nearest) * (1 - share);
    }
}
