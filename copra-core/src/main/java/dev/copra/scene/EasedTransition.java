package dev.copra.scene;

import dev.copra.math.Ease;
import dev.copra.time.FloatConsumer;

/** Plays another transition along a curve. */
final class EasedTransition extends Transition {
    final Transition plain;

    private final Ease ease;

    EasedTransition(Transition plain, Ease ease) {
        super(plain.duration());
        this.plain = plain;
        this.ease = ease;
    }

    @Override
    protected FloatConsumer begin(Scene outgoing, Scene incoming, Node cover) {
        FloatConsumer animation = plain.begin(outgoing, incoming, cover);
        return progress -> animation.accept(Math.max(0, Math.min(1, ease.apply(progress))));
    }
}
