package dev.copra.scene;

import dev.copra.math.Vec2;
import dev.copra.time.FloatConsumer;
import dev.copra.time.internal.FrameClock;

/** One playing of a {@link Transition}. Its timing is that of an action, followed by one frame to hand over. */
final class TransitionRun {
    final Scene outgoing;
    final Scene incoming;
    final Scene cover = new Scene();

    private final float duration;
    private final Pose outgoingPose;
    private final Pose incomingPose;
    private final FloatConsumer show;
    private double elapsed;
    private boolean started;
    private boolean played;
    private boolean over;

    TransitionRun(Transition transition, Scene outgoing, Scene incoming) {
        this.outgoing = outgoing;
        this.incoming = incoming;
        duration = transition.duration();
        outgoingPose = new Pose(outgoing);
        incomingPose = new Pose(incoming);
        show = transition.begin(outgoing, incoming, cover);
        show.accept(0);
    }

    void advance(float seconds) {
        if (played) {
            over = true;
            return;
        }
        elapsed += started ? seconds : 0;
        started = true;
        played = elapsed + FrameClock.TOLERANCE >= duration;
        show.accept(played ? 1 : (float) (elapsed / duration));
    }

    boolean isOver() {
        return over;
    }

    void restoreScenes() {
        outgoingPose.applyTo(outgoing);
        incomingPose.applyTo(incoming);
    }

    private record Pose(Vec2 position, float rotation, float scaleX, float scaleY, int opacity, boolean visible) {
        Pose(Node node) {
            this(
                    node.getPosition(),
                    node.getRotation(),
                    node.getScaleX(),
                    node.getScaleY(),
                    node.getOpacity(),
                    node.isVisible());
        }

        void applyTo(Node node) {
            node.setPosition(position);
            node.setRotation(rotation);
            node.setScale(scaleX, scaleY);
            node.setOpacity(opacity);
            node.setVisible(visible);
        }
    }
}
