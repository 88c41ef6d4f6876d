package dev.copra.scene;

import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.internal.DisplayList;
import dev.copra.graphics.internal.GroupStore;
import dev.copra.graphics.internal.ManagedTexture;
import dev.copra.graphics.internal.QuadStore;
import dev.copra.graphics.internal.Renderer;
import dev.copra.graphics.internal.TextureStore;
import dev.copra.input.internal.InputHub;
import dev.copra.math.internal.GameThread;
import dev.copra.math.internal.KeySorter;
import dev.copra.math.internal.Matrix;
import dev.copra.particles.internal.ShapeSheet;
import dev.copra.scene.internal.Services;
import dev.copra.time.internal.TaskScheduler;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What the nodes of one game share: its thread, its display list, its scheduler and the trees now on screen. */
final class Stage {
    final Director director;
    final GameThread thread;
    final Renderer renderer;
    final TextureStore textures;
    final TaskScheduler scheduler;
    final DisplayList displayList;
    final QuadStore quads;
    final GroupStore groups;
    final Presenter presenter;
    final EventDispatcher events;
    final TouchRouter touches;
    final InputHub inputs;
    final View view;
    final ShapeSheet particleShapes = new ShapeSheet();
    final Sights sights;

    /** The trees on screen, back to front. */
    final List<Scene> roots = new ArrayList<>();

    /** Those on running nodes. */
    final List<Camera> cameras = new ArrayList<>();

    final RenderTextures renderTextures = new RenderTextures();

    // Working space. No game code runs while any of it is in use.
    final Matrix matrix = new Matrix();
    final Matrix outerMatrix = new Matrix();
    final Matrix otherMatrix = new Matrix();
    final KeySorter sorter = new KeySorter();

    /** Changes whenever two nodes that both stay on screen may have swapped places. */
    int orderVersion;

    /** Counts the changes to the view. */
    int viewVersion;

    final LoadingScenes loadingScenes = new LoadingScenes();

    private int liftedCount;
    private boolean announcingView;

    Stage(Director director, Services services) {
        this.director = director;
        thread = services.thread();
        renderer = services.renderer();
        textures = services.textures();
        scheduler = new TaskScheduler(thread);
        displayList = new DisplayList(textures.white());
        quads = displayList.quads();
        groups = displayList.groups();
        presenter = new Presenter(this, displayList);
        events = new EventDispatcher(this);
        touches = new TouchRouter(events);
        inputs = new InputHub(thread, new StageInput(this, services), scheduler.frames(), services.padMotors());
        view = new View(this);
        sights = new Sights(view);
    }

    void checkThread() {
        thread.check();
    }

    void checkOwns(Node node) {
        if (node.stage != this) {
            throw new IllegalArgumentException(node + " was made for another game. Make a new one for this game.");
        }
    }

    SpriteFrame checkDrawable(SpriteFrame frame) {
        ((ManagedTexture) Objects.requireNonNull(frame, "frame").texture()).checkUsableOn(thread);
        return frame;
    }

    /** Notes that the draw order must be rebuilt, if this node is part of it. */
    void redraw(Node node) {
        if (node.has(Flags.STAGED)) {
            presenter.invalidateOrder();
            Staging.renewTicket(node);
        }
    }

    void reordered(Node node) {
        if (node.has(Flags.STAGED)) {
            presenter.invalidateOrder();
            orderVersion++;
        }
    }

    void lift(Node node, boolean lifted) {
        if (node.set(Flags.LIFTED, lifted) && node.has(Flags.STAGED)) {
            liftedCount += lifted ? 1 : -1;
        }
        redraw(node);
        reordered(node);
    }

    void countLifted(Node node, int change) {
        if (node.has(Flags.LIFTED)) {
            liftedCount += change;
        }
    }

    boolean hasLiftedNodes() {
        return liftedCount > 0;
    }

    /** Puts a tree on screen, in front of the first {@code behind} others. It has yet to enter. */
    void show(Scene root, int behind) {
        root.fitView();
        roots.add(behind, root);
        Staging.attach(root);
        reordered(root);
    }

    void hide(Scene root) {
        reordered(root);
        Staging.detach(root);
        roots.remove(root);
    }

    void viewChanged() {
        viewVersion++;
        for (Scene root : roots) {
            root.catchUpWithView();
            root.fitView();
            for (QuadsNode node : root.getDescendants(QuadsNode.class)) {
                node.invalidateQuads();
            }
        }
        announceView();
    }

    /** Starts a shown scene running. One that missed a change to the view hears of it before it is drawn. */
    void enter(Scene scene) {
        boolean missedViewChange = scene.catchUpWithView();
        Lifecycle.enter(scene);
        if (missedViewChange) {
            announceView();
        }
    }

    /** A change made by a listener is announced next rather than within, so that everyone hears the latest last. */
    private void announceView() {
        if (announcingView) {
            return;
        }
        announcingView = true;
        try {
            int announced;
            do {
                announced = viewVersion;
                events.dispatch(new ViewChanged(view.getVisibleRect(), view.getSafeArea()));
            } while (announced != viewVersion);
        } finally {
            announcingView = false;
        }
    }
}
