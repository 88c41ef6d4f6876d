package dev.copra.scene;

import dev.copra.math.internal.Box;
import dev.copra.math.internal.Matrix;
import dev.copra.time.Handle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Works out a {@link Sight} for each node that is watched. */
final class Sights implements Sight {
    private final Stage stage;
    private final List<Watch> watches = new ArrayList<>();
    private final Box box = new Box();
    private final Matrix toWorld = new Matrix();
    private float pixelsPerUnit;

    Sights(Stage stage) {
        this.stage = stage;
    }

    Handle watch(Node node, Consumer<Sight> watcher) {
        Watch watch = new Watch(node, watcher);
        node.extras().watches = new ArrayList<>(node.extras().watches);
        node.extras().watches.add(watch);
        node.set(Flags.WATCHED, true);
        if (node.has(Flags.STAGED)) {
            admit(node);
        }
        return watch;
    }

    void admit(Node node) {
        List<Watch> own = node.extras().watches;
        for (int i = 0; i < own.size(); i++) {
            if (!own.get(i).listed) {
                own.get(i).listed = true;
                watches.add(own.get(i));
            }
        }
    }

    void tellWatchers() {
        for (int i = 0; i < watches.size(); i++) {
            Watch watch = watches.get(i);
            if (watch.isWanted() && measure(watch.node)) {
                watch.watcher.accept(this);
            }
        }
        int kept = 0;
        for (int i = 0; i < watches.size(); i++) {
            Watch watch = watches.get(i);
            watch.listed = watch.isWanted();
            if (watch.listed) {
                watches.set(kept++, watch);
            }
        }
        while (watches.size() > kept) {
            watches.remove(watches.size() - 1);
        }
    }

    private boolean measure(Node node) {
        toWorld.set(1, 0, 0, 1, 0, 0);
        for (Node above = node; above != null; above = above.parent) {
            if (!above.isVisible()) {
                return false;
            }
            toWorld.then(above.localMatrix(stage.matrix));
        }
        pixelsPerUnit = toWorld.stretch() * Math.max(stage.view.getScaleX(), stage.view.getScaleY());
        box.set(stage.view.getVisibleRect());
        boolean seen = toWorld.invert();
        box.transform(toWorld);
        return seen;
    }

    @Override
    public int views() {
        return 1;
    }

    @Override
    public float left(int view) {
        return box.left;
    }

    @Override
    public float bottom(int view) {
        return box.bottom;
    }

    @Override
    public float right(int view) {
        return box.right;
    }

    @Override
    public float top(int view) {
        return box.top;
    }

    @Override
    public float pixelsPerUnit() {
        return pixelsPerUnit;
    }

    static final class Watch implements Handle {
        private final Node node;
        private final Consumer<Sight> watcher;
        private boolean listed;
        private boolean active = true;

        Watch(Node node, Consumer<Sight> watcher) {
            this.node = node;
            this.watcher = watcher;
        }

        @Override
        public void cancel() {
            node.stage.checkThread();
            active = false;
            node.extras().watches = new ArrayList<>(node.extras().watches);
            node.extras().watches.remove(this);
        }

        @Override
        public boolean isActive() {
            return active;
        }

        private boolean isWanted() {
            return active && node.has(Flags.STAGED);
        }
    }
}
