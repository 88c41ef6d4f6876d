package dev.copra.samples.showcase.basics;

import dev.copra.graphics.Shape;
import dev.copra.nodes.ShapeNode;
import dev.copra.nodes.TapButton;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.ResolutionPolicy;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

/** A policy fits the design size, here the framed area, to a screen of another shape. */
final class ResolutionPage extends Scene {
    private static final float WIDTH = 720;
    private static final float HEIGHT = 540;

    ResolutionPage() {
        Shape design = new Shape().rect(0, 0, WIDTH, HEIGHT);
        addChild(new ShapeNode().fill(design, Look.PANEL).stroke(design, 12, Look.VIOLET));
        addChild(new ShapeNode().stroke(new Shape().circle(220, 250, 110), 6, Look.GOLD));
        addChild(new Sprite("coconut.png")).setPosition(220, 250);

        float y = 390;
        for (ResolutionPolicy policy : ResolutionPolicy.values()) {
            TapButton button = addChild(new TapButton(policy.name(), 18, () -> use(policy)));
            button.setContentSize(210, 48);
            button.setPosition(520, y);
            y -= 56;
        }
        use(ResolutionPolicy.SHOW_ALL);
    }

    private void use(ResolutionPolicy policy) {
        getDirector().view().setDesignResolution(WIDTH, HEIGHT, policy);
    }
}
