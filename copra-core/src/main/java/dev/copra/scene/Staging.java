package dev.copra.scene;

import dev.copra.graphics.internal.GroupStore;
import java.util.Objects;

/**
 * Gives nodes their records in the display list when they come on screen, and takes them back when they leave. No game
 * code runs in here, so the tree cannot change meanwhile.
 */
final class Staging {
    private Staging() {}

    /** Stages a root, or a child of a staged node, with everything below it. */
    static void attach(Node node) {
        node.set(Flags.STAGED, true);
        node.stage.countLifted(node, 1);
        if (node instanceof DrawableNode drawable) {
            drawable.acquireRecords();
        }
        if (node.extras != null) {
            node.stage.sights.admit(node);
        }
        renewTicket(node);
        for (int i = 0; i < node.getChildCount(); i++) {
            attach(node.getChild(i));
        }
    }

    static void detach(Node node) {
        if (!node.set(Flags.STAGED, false)) {
            return;
        }
        for (int i = 0; i < node.getChildCount(); i++) {
            detach(node.getChild(i));
        }
        if (node.set(Flags.GROUPED, false)) {
            node.stage.groups.free(Objects.requireNonNull(node.children()).group);
        }
        if (node instanceof DrawableNode drawable) {
            drawable.releaseRecords();
        }
        node.stage.countLifted(node, -1);
    }

    /** Tells a staged node's parent how to draw it from now on. */
    static void renewTicket(Node node) {
        if (node.parent != null) {
            Objects.requireNonNull(node.parent.children()).renewTicket(node);
        }
    }

    /** Returns the group that a staged node's position is relative to, which is made on first use. */
    static int groupAround(Node node) {
        Node parent = node.parent;
        if (parent == null) {
            return GroupStore.WORLD;
        }
        Children siblings = Objects.requireNonNull(parent.children());
        if (parent.set(Flags.GROUPED, true)) {
            siblings.group = node.stage.groups.allocate(groupAround(parent));
            updateGroup(parent);
        }
        return siblings.group;
    }

    /** Passes a node's transform and tint on to the group of its children, if it has one. */
    static void updateGroup(Node node) {
        if (node.has(Flags.GROUPED)) {
            writeGroup(node, Objects.requireNonNull(node.children()).group, node.cascadingChannels());
        }
    }

    static void writeGroup(Node node, int group, int passedChannels) {
        node.stage.groups.set(group, node.localMatrix(node.stage.matrix), node.tint, passedChannels);
    }
}
