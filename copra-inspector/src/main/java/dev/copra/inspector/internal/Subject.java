package dev.copra.inspector.internal;

import dev.copra.app.internal.RunningGame;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.scene.internal.EngineDirector;
import dev.copra.scene.internal.Probe;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The game that is being inspected, and the node that is chosen in it. */
final class Subject {
    private final RunningGame game;
    private final Runnable beforeEdit;
    private @Nullable Director probed;
    private @Nullable Probe probe;
    private @Nullable Node selected;

    Subject(RunningGame game, Runnable beforeEdit) {
        this.game = game;
        this.beforeEdit = beforeEdit;
    }

    Director director() {
        return game.director();
    }

    Probe probe() {
        if (probe == null || probed != director()) {
            probed = director();
            probe = ((EngineDirector) director()).steps().newProbe();
        }
        return probe;
    }

    /** Returns the chosen node for as long as it is on screen. */
    @Nullable
    Node selected() {
        if (selected != null && !holds(selected)) {
            selected = null;
        }
        return selected;
    }

    void select(@Nullable Node node) {
        selected = node;
    }

    /** Tells whether a node is in one of the game's trees on screen. */
    boolean holds(Node node) {
        return node.isRunning() && node.getDirector() == director();
    }

    void edit(Runnable change) {
        beforeEdit.run();
        probe().edit(change);
    }

    /** Calls back with every node on screen, each before its children. It must not edit the tree. */
    void forEachNode(Consumer<Node> visitor) {
        for (Node root : probe().roots()) {
            visit(root, visitor);
        }
    }

    /** Returns a node's class, by the name that a developer knows. */
    String kindOf(Node node) {
        return probe().isLayer(node) ? "Overlay" : Names.ofClass(node);
    }

    /** Returns a node's class and whatever tells it from others of that class. */
    String describe(Node node) {
        String detail = Names.detailOf(node);
        return detail.isEmpty() ? kindOf(node) : kindOf(node) + " " + detail;
    }

    private static void visit(Node node, Consumer<Node> visitor) {
        visitor.accept(node);
        for (int i = 0; i < node.getChildCount(); i++) {
            visit(node.getChild(i), visitor);
        }
    }
}
