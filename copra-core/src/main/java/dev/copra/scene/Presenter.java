package dev.copra.scene;

import dev.copra.graphics.internal.DisplayList;
import dev.copra.graphics.internal.DrawOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Brings the display list up to date with the tree. In a frame where nothing changed it does nothing. */
final class Presenter {
    static final Comparator<Node> BY_GLOBAL_Z =
            (first, second) -> Float.compare(first.getGlobalZOrder(), second.getGlobalZOrder());

    private final DisplayList list;
    private final List<QuadSlots> staleQuads = new ArrayList<>();
    private final List<DrawableNode> lifted = new ArrayList<>();
    private boolean orderStale;

    private final TreeWalk addUnlifted = new VisibleWalk() {
        @Override
        void visit(Node node) {
            if (node instanceof DrawableNode drawable && !node.has(Flags.LIFTED)) {
                drawable.addTo(list.order());
            }
        }

        @Override
        void walkChildren(Children children, int from, int until) {
            DrawOrder order = list.order();
            int next = children.addByTicket(order, from, until);
            while (next < until) {
                Node child = children.get(next);
                walk(child);
                // A sprite that was too large for a ticket when it was added may have been scaled down since.
                children.renewTicket(child);
                next = children.addByTicket(order, next + 1, until);
            }
        }
    };

    private final TreeWalk gatherLifted = new VisibleWalk() {
        @Override
        void visit(Node node) {
            if (node instanceof DrawableNode drawable && node.has(Flags.LIFTED)) {
                lifted.add(drawable);
            }
        }
    };

    Presenter(DisplayList list) {
        this.list = list;
    }

    void invalidateOrder() {
        orderStale = true;
    }

    void buildLater(QuadSlots quads) {
        staleQuads.add(quads);
    }

    void prepare(Stage stage) {
        stage.sights.tellWatchers();
        for (int i = 0; i < staleQuads.size(); i++) {
            staleQuads.get(i).build();
        }
        staleQuads.clear();
        if (orderStale) {
            orderStale = false;
            list.order().clear();
            for (int i = 0; i < stage.roots.size(); i++) {
                addInOrder(stage.roots.get(i), stage.hasLiftedNodes());
            }
            list.order().finish();
        }
        list.resolve(stage.view.getVisibleRect());
    }

    private void addInOrder(Node root, boolean anyLifted) {
        if (anyLifted) {
            gatherLifted.walk(root);
            lifted.sort(BY_GLOBAL_Z);
        }
        int next = 0;
        for (; next < lifted.size() && lifted.get(next).getGlobalZOrder() < 0; next++) {
            lifted.get(next).addTo(list.order());
        }
        addUnlifted.walk(root);
        for (; next < lifted.size(); next++) {
            lifted.get(next).addTo(list.order());
        }
        lifted.clear();
    }

    private abstract static class VisibleWalk extends TreeWalk {
        @Override
        final boolean includes(Node node) {
            return node.isVisible();
        }
    }
}
