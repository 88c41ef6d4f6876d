package dev.copra.samples.showcase.effects;

import static dev.copra.actions.Actions.*;

import dev.copra.graphics.Shader;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Effect;
import dev.copra.scene.Scene;
import dev.copra.scene.Shading;
import dev.copra.scene.Sprite;

final class ShaderPage extends Scene {
    private static final Shader SHINE = new Shader("shine", """
            vec4 shade(vec2 uv) {
                vec4 color = picture(uv);
                float band = 1.0 - smoothstep(0.0, 0.15, abs(uv.x + uv.y - 2.4 * fract(seconds() / 2.0)));
                return vec4(mix(color.rgb, vec3(color.a), 0.8 * band), color.a);
            }
            """);

    private static final Shader MOSAIC = new Shader("mosaic", """
            uniform float cell;

            vec4 shade(vec2 uv) {
                vec2 cells = nodeSize() / cell;
                return picture((floor(uv * cells) + 0.5) / cells);
            }
            """);

    ShaderPage() {
        Sprite coconut = addChild(new Sprite("coconut.png"));
        coconut.setPosition(200, 250);
        coconut.setScale(1.6f);
        coconut.addComponent(new Shading(SHINE));
        addChild(Look.caption("Shading: each picture on its own", 200, 80));

        Sprite postcard = addChild(new Sprite("postcard.png"));
        postcard.setPosition(660, 250);
        postcard.addChild(new Sprite("star.png")).setPosition(100, 190);
        Effect mosaic = postcard.addComponent(new Effect(MOSAIC));
        mosaic.set("cell", 2);
        var coarsen = tween(2, 2, 24, cell -> mosaic.set("cell", 2 * Math.round(cell / 2)));
        runAction(repeatForever(sequence(coarsen, coarsen.reversed())));
        addChild(Look.caption("Effect: a node and its children together", 660, 80));
    }
}
