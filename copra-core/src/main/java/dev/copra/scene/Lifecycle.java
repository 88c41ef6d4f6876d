package dev.copra.scene;

import java.util.function.Consumer;

/**
 * Carries the lifecycle hooks down the tree. A hook may add, move or remove anything, so each step checks the node's
 * state again afterwards, and goes through a copy of the children.
 */
final class Lifecycle {
    private Lifecycle() {}

    static void enter(Node node) {
        if (node.has(Flags.RUNNING | Flags.REMOVING)) {
            return;
        }
        node.set(Flags.PAUSED | Flags.SETTLED | Flags.SETTLING | Flags.LEAVING, false);
        node.set(Flags.RUNNING | Flags.ENTERING, true);
        inheritTiming(node);
        wakeOrSleep(node);
        Behaviours behaviours = node.behavioursIfAny();
        if (behaviours != null) {
            behaviours.enter();
        }
        node.onEnter();
        node.set(Flags.ENTERING, false);
        enterComponents(node);
        if (node.getChildCount() > 0) {
            passDown(node, true, Lifecycle::enter);
        }
    }

    static void settle(Node node) {
        if (!node.isRunning() || !node.set(Flags.SETTLED, true)) {
            return;
        }
        node.set(Flags.SETTLING, true);
        node.onEnterTransitionDidFinish();
        node.set(Flags.SETTLING, false);
        if (node.getChildCount() > 0) {
            passDown(node, true, Lifecycle::settle);
        }
    }

    static void announceExit(Node node) {
        if (!node.isRunning() || !node.set(Flags.LEAVING, true)) {
            return;
        }
        node.onExitTransitionDidStart();
        if (node.getChildCount() > 0) {
            passDown(node, true, Lifecycle::announceExit);
        }
    }

    static void exit(Node node) {
        if (!node.set(Flags.RUNNING, false)) {
            return;
        }
        wakeOrSleep(node);
        Behaviours behaviours = node.behavioursIfAny();
        if (behaviours != null) {
            behaviours.exit();
        }
        node.onExit();
        if (node.getChildCount() > 0) {
            passDown(node, false, Lifecycle::exit);
        }
    }

    static void cleanUp(Node node) {
        node.stopAllActions();
        Behaviours behaviours = node.behavioursIfAny();
        if (behaviours != null) {
            behaviours.unscheduleAll();
        }
        node.onCleanup();
        if (node.getChildCount() > 0) {
            passDown(node, false, Lifecycle::cleanUp);
        }
    }

    static void setPaused(Node node, boolean paused) {
        node.stage.checkThread();
        node.set(Flags.PAUSED, paused);
        wakeOrSleep(node);
        node.stage.touches.cancelUnheard();
    }

    static void setTreePaused(Node node, boolean paused) {
        node.stage.checkThread();
        node.set(Flags.TREE_PAUSED, paused);
        spreadTiming(node);
        node.stage.touches.cancelUnheard();
    }

    static void setRealTime(Node node, boolean realTime) {
        node.stage.checkThread();
        node.extras().realTime = realTime;
        spreadTiming(node);
    }

    static boolean isInPausedTree(Node node) {
        return node.has(Flags.TREE_PAUSED) || (node.parent != null && isInPausedTree(node.parent));
    }

    private static void enterComponents(Node node) {
        Behaviours behaviours = node.behavioursIfAny();
        if (behaviours != null) {
            behaviours.matchComponentsToNode();
        }
    }

    /** Applies a step to the children that stay, for as long as the node's running state stays as expected. */
    private static void passDown(Node node, boolean running, Consumer<Node> step) {
        for (Node child : node.getChildren()) {
            if (child.parent == node && node.isRunning() == running) {
                step.accept(child);
            }
        }
    }

    private static void spreadTiming(Node node) {
        if (inheritTiming(node)) {
            wakeOrSleep(node);
            for (int i = 0; i < node.getChildCount(); i++) {
                spreadTiming(node.getChild(i));
            }
        }
    }

    /** Takes the tree's pause and its clock from the parent, and tells whether either has changed. */
    private static boolean inheritTiming(Node node) {
        int above = node.parent == null ? 0 : node.parent.flags;
        boolean realTime = node.extras != null && node.extras.realTime;
        boolean clockChanged = node.set(Flags.REAL_TIME, realTime || (above & Flags.REAL_TIME) != 0);
        return node.set(Flags.FROZEN, node.has(Flags.TREE_PAUSED) || (above & Flags.FROZEN) != 0) || clockChanged;
    }

    private static void wakeOrSleep(Node node) {
        if (node.actions != null) {
            node.stage.scheduler.actions(node.isOnRealTime()).setAwake(node.actions, node.isLive());
        }
        Behaviours behaviours = node.behavioursIfAny();
        if (behaviours != null) {
            behaviours.wakeOrSleep();
        }
    }
}
