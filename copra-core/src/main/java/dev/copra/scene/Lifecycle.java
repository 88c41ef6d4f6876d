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
        inheritFreeze(node);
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
        spreadFreeze(node);
        node.stage.touches.cancelUnheard();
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

    private static void spreadFreeze(Node node) {
        if (inheritFreeze(node)) {
            wakeOrSleep(node);
            for (int i = 0; i < node.getChildCount(); i++) {
                spreadFreeze(node.getChild(i));
            }
        }
    }

    private static boolean inheritFreeze(Node node) {
        boolean above = node.parent != null && node.parent.has(Flags.FROZEN);
        return node.set(Flags.FROZEN, above || node.has(Flags.TREE_PAUSED));
    }

    private static void wakeOrSleep(Node node) {
        if (node.actions != null) {
            node.stage.scheduler.actions().setAwake(node.actions, node.isLive());
        }
        Behaviours behaviours = node.behavioursIfAny();
        if (behaviours != null) {
            behaviours.wakeOrSleep();
        }
    }
}
