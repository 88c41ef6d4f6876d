package dev.copra.scene;

import dev.copra.math.internal.Box;
import dev.copra.time.Handle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The staged nodes that are watched, which are told what can be seen of them before each draw. */
final class Sights {
    private final View view;
    private final List<Watch> watches = new ArrayList<>();
    private final MeasuredSight sight = new MeasuredSight();
    private final Box screen = new Box();
    private boolean hasUnwanted;

    Sights(View view) {
        this.view = view;
    }

    Handle watch(Node node, Consumer<Sight> watcher) {
        Watch watch = new Watch(node, watcher);
        node.extras().watches = new ArrayList<>(node.extras().watches);
        node.extras().watches.add(watch);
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
        screen.set(view.getVisibleRect());
        tellWatchersWithin(null, screen, Math.max(view.getScaleX(), view.getScaleY()));
        if (hasUnwanted) {
            dropUnwanted();
        }
    }

    /** Tells those at or below a node, or with null all. A watcher may add others, which are told in their turn. */
    void tellWatchersWithin(@Nullable Node top, Box area, float pixelsPerUnit) {
        for (int i = 0; i < watches.size(); i++) {
            Watch watch = watches.get(i);
            if (!watch.isWanted()) {
                hasUnwanted = true;
            } else if (sight.measure(watch.node, top, area, pixelsPerUnit)) {
                watch.watcher.accept(sight);
            }
        }
    }

    private void dropUnwanted() {
        hasUnwanted = false;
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
