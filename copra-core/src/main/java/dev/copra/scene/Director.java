package dev.copra.scene;

import dev.copra.assets.Assets;
import dev.copra.audio.Audio;
import dev.copra.graphics.Textures;
import dev.copra.input.Gamepads;
import dev.copra.input.InputMap;
import dev.copra.math.Color;
import dev.copra.math.Rng;
import dev.copra.math.internal.Require;
import dev.copra.saves.Saves;
import dev.copra.scene.internal.EngineDirector;
import dev.copra.scene.internal.FrameSteps;
import dev.copra.scene.internal.Services;
import dev.copra.text.Fonts;
import dev.copra.time.Scheduler;
import dev.copra.time.Signal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs a game: it holds the stack of scenes, steers time, and leads to the engine's services.
 *
 * <p>A scene change shows in the stack at once, and on screen after the current frame's update. Several changes in one
 * frame make one switch, to the scene on top, with the transition given last. A change during a transition ends that
 * transition on the spot. Everything here but {@link #post} belongs to the game thread.
 */
public abstract sealed class Director permits EngineDirector {
    /** The engine's only static mutable state. It is per thread, so that one JVM can run several games. */
    static final ThreadLocal<@Nullable Director> CURRENT = new ThreadLocal<>();

    final Stage stage;
    private final Services services;
    private final Languages languages;
    private final GameWindow window;
    final MainLoop loop;

    /**
     * Only the engine can call this, since the class is sealed.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"}) // It is not API, and Error Prone does not know Javadoc's tag.
    protected Director(Services services) {
        this.services = services;
        stage = new Stage(this, services);
        loop = new MainLoop(stage, services);
        languages = new Languages(stage);
        window = new GameWindow(stage, services.display());
    }

    /**
     * Returns the Director of the game that is running on this thread.
     *
     * @throws IllegalStateException on any other thread, or before the game has started
     */
    public static Director current() {
        Director director = CURRENT.get();
        if (director == null) {
            throw new IllegalStateException(
                    "No game is running on thread \"" + Thread.currentThread().getName()
                            + "\". Make scenes and nodes from didFinishLaunching on, not before the game starts. From another"
                            + " thread, keep a reference to the Director and hand the work over with director.post(() -> ...).");
        }
        return director;
    }

    /**
     * Runs a function on the game thread, at the end of the next update. Any thread may call this. While the Director is
     * paused or stopped there are no updates, and the function waits.
     *
     * @throws IllegalStateException if 2,000,000 functions are waiting already; those still run, and this one does not
     */
    public final void post(Runnable function) {
        stage.scheduler.post(Objects.requireNonNull(function, "function"));
    }

    /**
     * Fails unless called on the game thread. A node with state of its own calls this before changing it.
     *
     * @throws IllegalStateException on any other thread
     */
    public final void checkGameThread() {
        stage.checkThread();
    }

    // ---- Scenes

    /**
     * Starts the first scene.
     *
     * @throws IllegalStateException if one has been started already
     */
    public final void runWithScene(Scene scene) {
        if (scenes().depth() > 0) {
            throw new IllegalStateException("A scene has been started already. Use replaceScene or pushScene.");
        }
        pushScene(scene);
    }

    /**
     * Covers the current scene, which exits but keeps its actions and timers until it is uncovered.
     *
     * @throws IllegalArgumentException if the scene is on the stack already
     */
    public final void pushScene(Scene scene) {
        scenes().push(scene, null);
    }

    public final void pushScene(Scene scene, Transition transition) {
        scenes().push(scene, Objects.requireNonNull(transition, "transition"));
    }

    /**
     * Takes the place of the scene on top of the stack, which is cleaned up.
     *
     * @throws IllegalArgumentException if the scene is lower down on the stack
     */
    public final void replaceScene(Scene scene) {
        scenes().replace(scene, null);
    }

    public final void replaceScene(Scene scene, Transition transition) {
        scenes().replace(scene, Objects.requireNonNull(transition, "transition"));
    }

    /** Returns to the scene below. Popping the last scene ends the game, unless another is pushed in the same frame. */
    public final void popScene() {
        popTo(Math.max(0, getStackDepth() - 1), null);
    }

    public final void popScene(Transition transition) {
        popTo(Math.max(0, getStackDepth() - 1), Objects.requireNonNull(transition, "transition"));
    }

    public final void popToRootScene() {
        popToSceneStackLevel(1);
    }

    /** Pops until at most {@code level} scenes are left. Level 0 ends the game. */
    public final void popToSceneStackLevel(int level) {
        popTo(Require.atLeast(0, level, "level"), null);
    }

    /** Returns the scene on screen, the incoming one during a transition, or null before the first has entered. */
    public final @Nullable Scene getRunningScene() {
        return scenes().running();
    }

    /** Returns the number of scenes on the stack, which counts a change before the screen shows it. */
    public final int getStackDepth() {
        return scenes().depth();
    }

    public final boolean isInTransition() {
        return scenes().isInTransition();
    }

    /** Returns a node that is drawn in front of every scene and outlives them all, as for a toast or a global timer. */
    public final Node overlay() {
        return control().overlay();
    }

    /** Sets the colour behind the scenes, which is black at first. */
    public final void setClearColor(Color color) {
        control().clearColor = Objects.requireNonNull(color, "color");
    }

    // ---- Time

    /** Holds actions, updates, timers and posted functions. Drawing, input and scene changes go on. */
    public final void pause() {
        control().setPaused(true);
    }

    /** Ends a pause. The first frame after it has a delta time of 0. */
    public final void resume() {
        control().setPaused(false);
    }

    public final boolean isPaused() {
        return control().paused;
    }

    /**
     * Holds everything, drawing and new input too. The application's callbacks, {@link AppEvent}s and
     * {@link ViewChanged} still arrive, and so does the release of whatever was being held down.
     */
    public final void stop() {
        control().setStopped(true);
    }

    /** Undoes {@link #stop}. The first frame after it has a delta time of 0. */
    public final void start() {
        control().setStopped(false);
    }

    public final boolean isStopped() {
        return control().isStopped();
    }

    /** Launches the application afresh in the next frame, with no scenes, listeners or sounds. Saves stay. */
    public final void restart() {
        control().restartRequested = true;
    }

    /** Ends the game in the next frame. */
    public final void end() {
        control().endRequested = true;
    }

    /** Caps the frame rate, as with {@code 1.0 / 30}. With 0, the default, there is a frame for each screen refresh. */
    public final void setFrameInterval(double seconds) {
        stage.checkThread();
        Require.notNegative((float) seconds, "frame interval");
        services.display().setFrameInterval(seconds);
    }

    /**
     * Sets the longest delta time, which is 0.1 s at first. A frame that took longer, as after a stall, advances the
     * game by only this much. Infinity switches the limit off.
     */
    public final void setMaxDeltaTime(float seconds) {
        control().clock.setMaxStep(seconds == Float.POSITIVE_INFINITY ? seconds : Require.positive(seconds, "seconds"));
    }

    public final float getMaxDeltaTime() {
        return control().clock.maxStep();
    }

    /** Shows the frame rate, frame time and draw calls in a corner. */
    public final void setStatsVisible(boolean visible) {
        control().statsVisible = visible;
    }

    public final boolean isStatsVisible() {
        return control().statsVisible;
    }

    public final FrameStats stats() {
        return loop.stats;
    }

    // ---- The moments of a frame, in order. A paused frame has no update, and most have no scene change.

    /** Comes after a frame's input, and before its actions, updates and timers. A paused frame has none. */
    public final Signal beforeUpdate() {
        return loop.beforeUpdate;
    }

    /** Comes after the actions, updates and timers on game time. A paused frame has none. */
    public final Signal afterUpdate() {
        return loop.afterUpdate;
    }

    /** Comes in every frame, paused or not, after those on real time and before any switch of scenes. */
    public final Signal beforeDraw() {
        return loop.beforeDraw;
    }

    /** Comes before a switch of scenes, and before both the start and the end of a transition. */
    public final Signal beforeSceneChange() {
        return loop.beforeSceneChange;
    }

    /** Follows each {@link #beforeSceneChange}, once the scenes have heard of the change. */
    public final Signal afterSceneChange() {
        return loop.afterSceneChange;
    }

    /** Comes when the picture has been put together. Changes from here on show in the next frame. */
    public final Signal afterVisit() {
        return loop.afterVisit;
    }

    /** Comes when the picture has been sent to the GPU. */
    public final Signal afterDraw() {
        return loop.afterDraw;
    }

    // ---- Services

    public final View view() {
        return stage.view;
    }

    public final Scheduler scheduler() {
        return stage.scheduler;
    }

    public final EventDispatcher events() {
        return stage.events;
    }

    public final GameWindow window() {
        return window;
    }

    public final Gamepads gamepads() {
        return stage.inputs.pads();
    }

    /** Returns the game's named actions. */
    public final InputMap inputs() {
        return inputs("main");
    }

    /** Returns a further set of named actions, as for a second player. The first call for a name makes it. */
    public final InputMap inputs(String name) {
        return stage.inputs.map(name);
    }

    public final TextEntry textEntry() {
        return loop.text;
    }

    public final Clipboard clipboard() {
        return loop.text;
    }

    public final Assets assets() {
        return services.assets();
    }

    public final Textures textures() {
        return services.textures();
    }

    public final Fonts fonts() {
        return services.fonts();
    }

    public final Audio audio() {
        return services.audio();
    }

    public final Saves saves() {
        return services.saves();
    }

    public final Languages languages() {
        return languages;
    }

    public final Device device() {
        return services.device();
    }

    /** Returns the game's source of randomness. A run with the same seed and input draws the same numbers. */
    public final Rng random() {
        stage.checkThread();
        return services.random();
    }

    /**
     * Hands the frame to the engine, which is the one subclass.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"}) // As for the constructor.
    protected final FrameSteps frameSteps() {
        return loop;
    }

    private MainLoop control() {
        stage.checkThread();
        return loop;
    }

    private SceneStack scenes() {
        return control().scenes;
    }

    private void popTo(int depth, @Nullable Transition transition) {
        loop.popped |= scenes().depth() > depth;
        scenes().popTo(depth, transition);
    }
}
