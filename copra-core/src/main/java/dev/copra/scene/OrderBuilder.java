package dev.copra.scene;

import dev.copra.graphics.internal.DrawOrder;
import java.util.ArrayList;
import java.util.List;

/** Writes trees of staged nodes into a display list's draw order, and keeps that order's sections up to date. */
final class OrderBuilder extends TreeWalk {
    private final DrawOrder order;
    private final boolean usesTickets;
    private final List<Wrapping> wrappings = new ArrayList<>();

    /** Tickets are issued by the screen's order, so only its builder can use them. */
    OrderBuilder(DrawOrder order, boolean usesTickets) {
        this.order = order;
        this.usesTickets = usesTickets;
    }

    void clear() {
        order.clear();
        wrappings.clear();
    }

    void refreshSections() {
        for (int i = 0; i < wrappings.size(); i++) {
            wrappings.get(i).refresh();
        }
    }

    @Override
    boolean includes(Node node) {
        return node.isVisible();
    }

    @Override
    void visit(Node node) {
        if (node instanceof DrawableNode drawable) {
            drawable.addTo(order);
        }
    }

    @Override
    void walkChildren(Children children, int from, int until) {
        if (!usesTickets) {
            super.walkChildren(children, from, until);
            return;
        }
        int next = children.addByTicket(order, from, until);
        while (next < until) {
            Node child = children.get(next);
            walk(child);
            // A sprite that was too large for a ticket when it was added may have been scaled down since.
            children.renewTicket(child);
            next = children.addByTicket(order, next + 1, until);
        }
    }

    @Override
    void walkWrapped(Node node) {
        if (!Wrapping.of(node).stencil) {
            int sections = openSections(node);
            walkStack(node);
            closeSections(sections);
        }
    }

    /** Returns how many it opened. It is a call apart, so that a deep tree does not keep its frame at each level. */
    private int openSections(Node node) {
        Wrapping wrapping = Wrapping.of(node);
        wrappings.add(wrapping);
        int sections = wrapping.wrappers.size();
        if (!wrapping.cameras.isEmpty()) {
            order.open(wrapping.viewed);
            sections++;
        }
        for (int i = wrapping.wrappers.size() - 1; i >= 0; i--) {
            order.open(wrapping.wrappers.get(i).section());
            if (wrapping.wrappers.get(i) instanceof Mask mask) {
                addShapes(mask);
            }
        }
        return sections;
    }

    private void closeSections(int sections) {
        for (int i = 0; i < sections; i++) {
            order.close();
        }
    }

    private void addShapes(Mask mask) {
        if (mask.hasStencil() && mask.getStencil().isVisible()) {
            Node stencil = mask.getStencil();
            int sections = openSections(stencil);
            walkStack(stencil);
            closeSections(sections);
        }
        order.endShapes();
    }
}
