package dev.copra.actions;

import dev.copra.scene.Node;

/** Plays another action on a fixed node, whichever node runs it. */
final class Targeted extends Description {
    private final Node target;
    private final Description action;

    Targeted(Node target, Description action) {
        super(action.seconds, action);
        this.target = target;
        this.action = action;
        action.playOn(target); // The node is known already, so one of the wrong kind can fail here.
    }

    @Override
    String describe() {
        return "targeted(" + target + ", " + action.describe() + ")";
    }

    @Override
    public Description reversed() {
        return new Targeted(target, action.reversed());
    }

    @Override
    Playback playOn(Node node) {
        return action.playOn(target);
    }
}
