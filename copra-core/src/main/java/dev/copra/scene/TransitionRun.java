package dev.copra.scene;

import dev.copra.time.FloatConsumer;
import dev.copra.time.internal.FrameClock;
import java.util.Objects;

/** One playing of a {@link Transition}. Its timing is that of an action, followed by one frame to hand over. */
final class TransitionRun {
    final Scene outgoing;
    final Scene incoming;
    final Scene cover = new Scene();

    private final Transition transition;
    private final BorrowedPose outgoingPose;
    private final BorrowedPose incomingPose;
    private FloatConsumer animation = progress -> {};
    private double elapsed;
    private boolean started;
    private boolean played;
    private boolean over;

    TransitionRun(Transition transition, Scene outgoing, Scene incoming) {
        this.transition = transition;
        this.outgoing = outgoing;
        this.incoming = incoming;
        outgoingPose = new BorrowedPose(outgoing);
        incomingPose = new BorrowedPose(incoming);
    }

    /** Runs game code, which may throw, so the stack must know of this run by now. */
    void begin() {
        lendScenes();
        animation = Objects.requireNonNull(
                transition.begin(outgoing, incoming, cover), "Transition.begin must return what shows its progress.");
        noteChanges();
        show(0);
    }

    void advance(float seconds) {
        if (played) {
            over = true;
            return;
        }
        elapsed += started ? seconds : 0;
        started = true;
        played = elapsed + FrameClock.TOLERANCE >= transition.duration();
        show(played ? 1 : (float) (elapsed / transition.duration()));
    }

    boolean isOver() {
        return over;
    }

    void restoreScenes() {
        outgoingPose.restore();
        incomingPose.restore();
    }

    private void show(float progress) {
        lendScenes();
        animation.accept(progress);
        noteChanges();
    }

    private void lendScenes() {
        outgoingPose.lend();
        incomingPose.lend();
    }

    private void noteChanges() {
        outgoingPose.noteChanges();
        incomingPose.noteChanges();
    }
}
