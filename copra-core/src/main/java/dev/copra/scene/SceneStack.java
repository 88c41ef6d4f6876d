package dev.copra.scene;

import dev.copra.assets.AssetScope;
import dev.copra.math.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The stack of scenes, and the scene on screen. The stack changes at once; the screen catches up with its top once a
 * frame, so any number of changes in a frame make one switch.
 */
final class SceneStack {
    private final Stage stage;
    private final List<Scene> stack = new ArrayList<>();
    private @Nullable Scene running;
    private @Nullable Transition requested;
    private @Nullable TransitionRun transition;

    /** The outgoing scene of a transition. It outlasts the transition by its exit hooks. */
    private @Nullable Scene leaving;

    SceneStack(Stage stage) {
        this.stage = stage;
    }

    int depth() {
        return stack.size();
    }

    @Nullable
    Scene running() {
        return running;
    }

    /** Returns the scopes of the scenes whose code may be loading an asset now. */
    List<AssetScope> loadingScopes() {
        return stage.loadingScenes.scopesAmong(leaving, running, top());
    }

    boolean isInTransition() {
        return transition != null;
    }

    void push(Scene scene, @Nullable Transition with) {
        checkNew(scene);
        stack.add(scene);
        stage.loadingScenes.onStacked(scene);
        requested = with;
    }

    void replace(Scene scene, @Nullable Transition with) {
        if (stack.isEmpty()) {
            push(scene, with);
        } else if (scene != top()) {
            checkNew(scene);
            requested = with;
            stage.loadingScenes.onStacked(scene);
            cleanUpIfDone(stack.set(stack.size() - 1, scene));
        }
    }

    void popTo(int depth, @Nullable Transition with) {
        while (stack.size() > depth) {
            requested = with;
            cleanUpIfDone(stack.remove(stack.size() - 1));
        }
    }

    @Nullable
    TransitionRun transition() {
        return transition;
    }

    void advanceTransition(float realSeconds) {
        if (transition != null) {
            transition.advance(realSeconds);
        }
    }

    /** Draws the scenes whose pictures a transition has asked for. */
    void captureScenes(Color background) {
        if (transition != null) {
            transition.capture(background);
        }
    }

    boolean isSwitchDue() {
        return (!stack.isEmpty() && top() != running) || (transition != null && transition.isOver());
    }

    /** Ends any transition, even one cut short, and then starts the change to the top scene if there is one to make. */
    void switchScene() {
        stage.loadingScenes.credit(null);
        finishTransition();
        Scene outgoing = running;
        Scene incoming = top();
        Transition with = requested;
        requested = null;
        if (incoming == null || incoming == outgoing) {
            return;
        }
        if (outgoing != null && with != null) {
            beginTransition(with, outgoing, incoming);
            return;
        }
        takeRunningOffScreen();
        // The exit hooks may have changed the stack again.
        incoming = top();
        if (incoming != null) {
            running = incoming;
            stage.show(incoming, 0);
            stage.enter(incoming);
            Lifecycle.settle(incoming);
        }
    }

    /** Exits and cleans up every scene. */
    void clear() {
        finishTransition();
        popTo(0, null);
        takeRunningOffScreen();
        // Exit hooks may have asked for more scenes, which are too late.
        stack.clear();
    }

    private void beginTransition(Transition with, Scene outgoing, Scene incoming) {
        stage.show(incoming, 1);
        running = incoming;
        leaving = outgoing;
        TransitionRun run = new TransitionRun(with, outgoing, incoming);
        // The cover is a scene too, but not one that is being built by the game.
        stage.loadingScenes.credit(null);
        transition = run;
        run.begin();
        stage.show(run.cover, 2);
        Lifecycle.enter(run.cover);
        Lifecycle.announceExit(outgoing);
        stage.loadingScenes.credit(incoming);
        stage.enter(incoming);
        stage.loadingScenes.credit(null);
    }

    private void finishTransition() {
        TransitionRun run = transition;
        if (run == null) {
            return;
        }
        transition = null;
        run.finish();
        takeOffScreen(run.cover);
        Lifecycle.exit(run.outgoing);
        Lifecycle.settle(run.incoming);
        takeOffScreen(run.outgoing);
        leaving = null;
    }

    private void takeRunningOffScreen() {
        Scene outgoing = running;
        if (outgoing != null) {
            takeOffScreen(outgoing);
            running = null;
        }
    }

    private void takeOffScreen(Scene scene) {
        Lifecycle.announceExit(scene);
        Lifecycle.exit(scene);
        stage.hide(scene);
        cleanUpIfDone(scene);
    }

    /** A scene is cleaned up once it is off both the stack and the screen, whichever comes last. */
    private void cleanUpIfDone(Scene scene) {
        if (!scene.has(Flags.STAGED) && !stack.contains(scene)) {
            Lifecycle.cleanUp(scene);
            scene.closeAssetScope();
        }
    }

    private @Nullable Scene top() {
        return stack.isEmpty() ? null : stack.get(stack.size() - 1);
    }

    private void checkNew(Scene scene) {
        stage.checkOwns(Objects.requireNonNull(scene, "scene"));
        if (stack.contains(scene)) {
            throw new IllegalArgumentException(
                    scene + " is already on the scene stack. Pop back to it, or make a new scene.");
        }
        if (scene instanceof Layer) {
            throw new IllegalArgumentException("The overlay is always on screen, and cannot go on the scene stack.");
        }
    }
}
