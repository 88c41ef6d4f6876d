package dev.copra.transitions;

import dev.copra.graphics.Painter;
import dev.copra.graphics.SpriteFrame;
import dev.copra.scene.CanvasNode;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Transition;
import dev.copra.time.FloatConsumer;

/** A transition that paints each moment from pictures of the two scenes. */
abstract class Collage extends Transition {
    Collage(float seconds) {
        super(seconds);
    }

    abstract void paint(Easel easel, SpriteFrame outgoing, SpriteFrame incoming, float progress);

    @Override
    protected final FloatConsumer begin(Scene outgoing, Scene incoming, Node cover) {
        Canvas canvas = cover.addChild(
                new Canvas(pictureOf(outgoing).frame(), pictureOf(incoming).frame()));
        return progress -> canvas.progress = progress;
    }

    private final class Canvas extends CanvasNode {
        private final Easel easel = new Easel(getDirector());
        private final SpriteFrame outgoing;
        private final SpriteFrame incoming;
        private float progress;

        Canvas(SpriteFrame outgoing, SpriteFrame incoming) {
            this.outgoing = outgoing;
            this.incoming = incoming;
        }

        @Override
        protected void draw(Painter painter) {
            easel.begin(painter);
            paint(easel, outgoing, incoming, progress);
        }
    }
}
