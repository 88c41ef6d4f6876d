package dev.copra.scene;

import dev.copra.graphics.Texture;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.time.FloatConsumer;
import dev.copra.time.internal.FrameClock;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** One playing of a {@link Transition}. Its timing is that of an action, followed by one frame to hand over. */
final class TransitionRun {
    final Scene outgoing;
    final Scene incoming;
    final Scene cover = new Scene();

    private final Transition transition;
    private final BorrowedPose outgoingPose;
    private final BorrowedPose incomingPose;
    private final List<Capture> captures = new ArrayList<>();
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

    /** Returns a live picture of one of the two scenes. */
    Texture pictureOf(Scene scene) {
        if (scene != outgoing && scene != incoming) {
            throw new IllegalArgumentException(scene + " is neither of the scenes that this transition is between.");
        }
        View view = scene.stage.view;
        Rect shown = view.getVisibleRect();
        // A screen can be larger than anything that its GPU draws into.
        float finest = scene.stage.renderer.maxTargetSize() / Math.max(shown.width(), shown.height());
        float pixelsPerUnit = Math.min(Math.max(view.getScaleX(), view.getScaleY()), finest);
        RenderTexture picture = new RenderTexture(shown, pixelsPerUnit);
        captures.add(new Capture(scene, picture));
        scene.setVisible(false);
        return picture.texture();
    }

    void capture(Color background) {
        for (int i = 0; i < captures.size(); i++) {
            Capture capture = captures.get(i);
            capture.picture.clear(background.alpha() == 255 ? background : background.withAlpha(255));
            capture.picture.draw(capture.scene);
        }
    }

    void finish() {
        outgoingPose.restore();
        incomingPose.restore();
        for (Capture capture : captures) {
            capture.picture.close();
        }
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

    private record Capture(Scene scene, RenderTexture picture) {}
}
