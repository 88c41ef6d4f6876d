package dev.copra.samples.showcase.drawing;

import static dev.copra.actions.Actions.*;

import dev.copra.graphics.Animation;
import dev.copra.graphics.SpriteFrame;
import dev.copra.nodes.Backdrop;
import dev.copra.nodes.ParallaxNode;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import java.util.List;

/** Layers that pass more slowly seem farther away. A Backdrop repeats its picture for as far as is seen. */
final class ParallaxPage extends Scene {
    private final ParallaxNode scenery = addChild(new ParallaxNode());

    ParallaxPage() {
        Sprite sky = scenery.addLayer(new Sprite("scenery/sky.png"), 0, 0);
        sky.setContentSize(960, 540);
        sky.setPosition(480, 270);
        scenery.addLayer(new Backdrop("scenery/clouds.png"), 0.1f, 1).setY(210);
        scenery.addLayer(new Backdrop("scenery/far.png"), 0.25f, 1).setY(40);
        scenery.addLayer(new Backdrop("scenery/near.png"), 0.55f, 1).setY(10);
        scenery.addLayer(new Backdrop("scenery/waves.png"), 1, 1);
        scenery.runAction(repeatForever(moveBy(1, -220, 0)));

        List<SpriteFrame> cells = SpriteFrame.grid(getDirector().textures().load("toucan.png"), 7, 1);
        Sprite bird = addChild(new Sprite(cells.get(0)));
        bird.setPosition(340, 260);
        bird.runAction(repeatForever(animate(new Animation(0.08f, cells.subList(0, 6)))));
    }
}
