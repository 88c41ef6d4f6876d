package dev.copra.samples.counting;

import dev.copra.nodes.Label;
import dev.copra.scene.Node;
import dev.copra.text.TextOverflow;
import dev.copra.text.VerticalAlignment;
import java.util.List;

/** One task, which can be finished but not failed. It is laid out on the stage's 1024 by 768 units. */
abstract class Round extends Node {
    final Bursts bursts = addChild(new Bursts(), 2);
    final HelpingHand hand = addChild(new HelpingHand(this::demonstrate), 3);

    private Runnable whenFinished = () -> {};
    private final Label caption = addChild(Look.label("", 42, Look.BROWN), 1);

    Round() {
        caption.setDimensions(520, 64);
        caption.setVerticalAlignment(VerticalAlignment.CENTER);
        caption.setWrapping(false);
        caption.setOverflow(TextOverflow.SHRINK);
        caption.setPosition(Counting.WIDTH / 2f, Counting.HEIGHT - 40);
    }

    /** Returns the task in words, for a grown-up to read aloud. */
    abstract String question();

    /** Has the hand show one thing that could be done now, if there is any. */
    abstract void demonstrate();

    /** Returns what keys or a gamepad can choose now, from left to right. */
    abstract List<Node> choices();

    /** Does with one of the choices what a finger would. */
    abstract void choose(Node choice);

    /** Makes its animals jump for joy. */
    abstract void rejoice();

    final void onFinished(Runnable callback) {
        whenFinished = callback;
    }

    final void finish() {
        rejoice();
        whenFinished.run();
    }

    /** Shows the question, and keeps it in the current language. Call it once the round is set out. */
    final void ask() {
        getDirector().languages().watch(caption, this::updateCaption);
    }

    final void updateCaption() {
        caption.setText(question());
    }
}
