package dev.copra.scene;

import dev.copra.graphics.internal.ManagedTexture;
import dev.copra.graphics.internal.Projection;
import dev.copra.input.Key;
import dev.copra.math.Color;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.saves.SaveProblem;
import dev.copra.scene.internal.FrameSteps;
import dev.copra.scene.internal.Probe;
import dev.copra.scene.internal.Services;
import dev.copra.scene.internal.TextDriver;
import dev.copra.time.internal.Emitter;
import dev.copra.time.internal.FrameClock;
import dev.copra.time.internal.Phase;
import dev.copra.time.internal.PhaseWatch;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The frame, and the state that decides which parts of it run. */
final class MainLoop implements FrameSteps {
    final SceneStack scenes;
    final FrameClock clock = new FrameClock();
    final FrameStats stats;
    final TextDriver text;
    final Emitter beforeUpdate;
    final Emitter afterUpdate;
    final Emitter beforeDraw;
    final Emitter beforeSceneChange;
    final Emitter afterSceneChange;
    final Emitter afterVisit;
    final Emitter afterDraw;

    Color clearColor = Color.BLACK;
    boolean statsVisible;
    boolean paused;
    boolean popped;
    boolean restartRequested;
    boolean endRequested;

    @Nullable
    UnaryOperator<Projection> placement;

    private final Stage stage;
    private final Services services;
    private final PhaseWatch phases;
    private final InputTranslator input;
    private final Consumer<ManagedTexture> releaseTexture;
    private @Nullable Layer overlay;
    private @Nullable Layer statsLayer;
    private boolean stopped;
    private boolean drawing = true;

    MainLoop(Stage stage, Services services) {
        this.stage = stage;
        this.services = services;
        stats = new FrameStats(services.readings());
        phases = stage.scheduler.phases();
        scenes = new SceneStack(stage);
        services.assets().findSceneScopesWith(scenes::loadingScopes);
        input = new InputTranslator(stage);
        text = new TextDriver(stage.director, services.text());
        releaseTexture = services.renderer()::release;
        beforeUpdate = new Emitter(stage.thread);
        afterUpdate = new Emitter(stage.thread);
        beforeDraw = new Emitter(stage.thread);
        beforeSceneChange = new Emitter(stage.thread);
        afterSceneChange = new Emitter(stage.thread);
        afterVisit = new Emitter(stage.thread);
        afterDraw = new Emitter(stage.thread);
    }

    @Override
    public void frame(long nowNanos) {
        long startNanos = System.nanoTime();
        phases.enter(Phase.OTHER);
        float dt = clock.advanceTo(nowNanos);
        stage.scheduler.frames().beginFrame();
        services.audio().tick(dt);
        stage.renderTextures.beginFrame();
        scenes.advanceTransition(dt);
        phases.enter(Phase.ASSETS);
        services.assets().beginFrame();
        if (!paused) {
            phases.enter(Phase.UPDATES);
            beforeUpdate.emit();
            stage.scheduler.tick(dt);
            afterUpdate.emit();
        }

        stage.scheduler.tickRealTime(dt);
        phases.enter(Phase.LAYOUT);
        beforeDraw.emit();
        if (scenes.isSwitchDue()) {
            switchScene();
        }
        for (int i = 0; i < stage.cameras.size(); i++) {
            stage.cameras.get(i).advance();
        }
        phases.enter(Phase.PREPARE);
        visit();
        afterVisit.emit();
        stage.presenter.restore();
        phases.enter(Phase.DRAW);
        submit();
        stats.recordDrawing(services.renderer(), stage.displayList.drawnQuads());
        afterDraw.emit();

        stage.loadingScenes.credit(null);
        phases.enter(Phase.ASSETS);
        services.assets().endFrame();
        services.textures().releaseRetired(releaseTexture);
        phases.enter(Phase.OTHER);
        services.saves().tick(dt);
        for (SaveProblem problem; (problem = services.saves().nextProblem()) != null; ) {
            stage.events.dispatch(problem);
        }
        stage.scheduler.frames().endFrame();
        stats.recordTiming(clock.intervalNanos(), System.nanoTime() - startNanos);
    }

    @Override
    public void redraw() {
        visit();
        submit();
    }

    @Override
    public void setDrawing(boolean wanted) {
        drawing = wanted;
    }

    @Override
    public @Nullable Node overlayIfAny() {
        return overlay;
    }

    @Override
    public void updateAlone(Node node, float dt) {
        node.update(dt);
    }

    @Override
    public @Nullable Director bind() {
        Director previous = Director.CURRENT.get();
        Director.CURRENT.set(stage.director);
        return previous;
    }

    @Override
    public void unbind(@Nullable Director previous) {
        Director.CURRENT.set(previous);
    }

    @Override
    public void resize(PlatformEvent.Resize size) {
        stage.view.resize(size.width(), size.height(), size.density());
    }

    @Override
    public void setSafeInsets(PlatformEvent.SafeInsets insets) {
        stage.view.setSafeInsets(insets);
    }

    @Override
    public void setSystemLanguages(PlatformEvent.SystemLanguages system) {
        stage.director.languages().setSystem(system.tags());
    }

    @Override
    public void input(PlatformEvent event) {
        boolean blocked = stopped || scenes.isInTransition();
        if (!text.take(event, blocked)) {
            input.handle(event, blocked);
        }
    }

    @Override
    public boolean usesKey(Key key) {
        return input.usesKey(key);
    }

    @Override
    public void releaseInput() {
        text.releaseKeys();
        input.releaseAll();
    }

    @Override
    public void setFullScreen(PlatformEvent.FullScreen state) {
        stage.director.window().reportFullScreen(state.on());
    }

    @Override
    public void setGamepadsHeard(boolean heard) {
        stage.inputs.pads().setAwake(heard);
    }

    @Override
    public void contextRecreated() {
        services.renderer().contextRecreated();
        stage.renderTextures.contextRecreated();
    }

    @Override
    public void skipGap() {
        clock.skipGap();
    }

    @Override
    public void idle() {
        input.cancelTouches();
        stage.scheduler.frames().endFrame();
        services.saves().flushQuietly();
    }

    @Override
    public Node statsLayer() {
        overlay();
        if (statsLayer == null) {
            statsLayer = Layer.open();
        }
        return statsLayer;
    }

    @Override
    public Probe newProbe() {
        return new StageProbe(stage, this);
    }

    @Override
    public boolean isStopped() {
        return stopped;
    }

    @Override
    public boolean isEndRequested() {
        return endRequested || (popped && scenes.depth() == 0);
    }

    @Override
    public boolean isRestartRequested() {
        return restartRequested;
    }

    @Override
    public void reset() {
        input.cancelTouches();
        scenes.clear();
        close(overlay);
        close(statsLayer);
        text.stop();
        overlay = null;
        statsLayer = null;
        services.assets().reset();
        stage.events.cancelAll();
        stage.renderTextures.disconnectListeners();
        for (Emitter signal : List.of(
                beforeUpdate, afterUpdate, beforeDraw, beforeSceneChange, afterSceneChange, afterVisit, afterDraw)) {
            signal.disconnectAll();
        }
        stage.scheduler.reset();
        stage.inputs.reset();
        stage.director.window().resetCursor();
        stage.director.languages().choose(null);
        clock.skipGap();
        paused = false;
        stopped = false;
        popped = false;
        restartRequested = false;
    }

    Node overlay() {
        if (overlay == null) {
            // Between frames, the thread may be bound to another game.
            Director previous = bind();
            overlay = Layer.open();
            unbind(previous);
        }
        return overlay;
    }

    void setPaused(boolean nowPaused) {
        if (paused && !nowPaused) {
            clock.skipGap();
        }
        paused = nowPaused;
    }

    void setStopped(boolean nowStopped) {
        if (stopped && !nowStopped) {
            clock.skipGap();
        }
        stopped = nowStopped;
    }

    private void switchScene() {
        beforeSceneChange.emit();
        scenes.switchScene();
        if (scenes.isInTransition()) {
            input.cancelTouches();
        }
        afterSceneChange.emit();
    }

    private void visit() {
        scenes.captureScenes(clearColor);
        stage.presenter.prepare();
    }

    private void submit() {
        if (drawing) {
            Projection own = stage.view.projection();
            services.renderer().draw(stage.displayList, placement == null ? own : placement.apply(own), clearColor);
        }
    }

    private static void close(@Nullable Layer layer) {
        if (layer != null) {
            layer.close();
        }
    }
}
