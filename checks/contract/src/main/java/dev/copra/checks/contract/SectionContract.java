package dev.copra.checks.contract;

import static dev.copra.checks.contract.Contract.SURFACE_SIZE;

import dev.copra.app.Application;
import dev.copra.app.internal.Engine;
import dev.copra.assets.AssetException;
import dev.copra.effects.Blur;
import dev.copra.effects.ColorMatrix;
import dev.copra.effects.Recolor;
import dev.copra.effects.Ripple;
import dev.copra.effects.Waves;
import dev.copra.gl.internal.Gl;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.graphics.Shader;
import dev.copra.graphics.Texture;
import dev.copra.math.Color;
import dev.copra.nodes.ColorRect;
import dev.copra.platform.internal.Platform;
import dev.copra.scene.Effect;
import dev.copra.scene.Mask;
import dev.copra.scene.Node;
import dev.copra.scene.RenderTexture;
import dev.copra.scene.Scene;
import dev.copra.scene.Shading;
import dev.copra.scene.Sprite;
import java.util.List;
import java.util.function.Consumer;

/** What needs the stencil, framebuffers and the driver's shader compiler, under the real engine and renderer. */
final class SectionContract {
    private static final int ROUNDING = 2;
    private static final int HALF = SURFACE_SIZE / 2;
    private static final int LAST = SURFACE_SIZE - 1;

    private final Platform platform;
    private final Gl gl;

    SectionContract(Platform platform, Gl gl) {
        this.platform = platform;
        this.gl = gl;
    }

    List<Check> checks() {
        return List.of(
                new Check("masks nest, on the screen and in an effect", this::masks),
                new Check("a render texture is painted, shown, read and saved", this::renderTexture),
                new Check("the ready-made effects and a game's uniforms work", this::effects),
                new Check("a shader's error gives the game's line", this::shaderError),
                new Check("mipmaps are made", this::mipmaps));
    }

    private void masks() {
        for (int layered = 0; layered < 2; layered++) {
            boolean inLayer = layered == 1;
            byte[] rgba = pictureOf(scene -> {
                Node red = scene.addChild(new ColorRect(SURFACE_SIZE, SURFACE_SIZE, Color.RED));
                red.addComponent(new Mask(new ColorRect(HALF, SURFACE_SIZE, Color.WHITE)));
                red.addComponent(new Mask(new ColorRect(SURFACE_SIZE, HALF, Color.WHITE)))
                        .setInverted(true);
                red.addComponent(new Blur(0)).setEnabled(inLayer);
            });
            Expect.pixel("the top left", rgba, 0, ROUNDING, 255, 0, 0);
            Expect.pixel("the top right", rgba, LAST, ROUNDING, 0, 0, 0);
            Expect.pixel("the bottom left", rgba, LAST * SURFACE_SIZE, ROUNDING, 0, 0, 0);
        }
    }

    private void renderTexture() {
        byte[] rgba = pictureOf(scene -> {
            RenderTexture canvas = new RenderTexture(SURFACE_SIZE, SURFACE_SIZE);
            canvas.clear(Color.BLUE);
            canvas.draw(new ColorRect(SURFACE_SIZE, HALF, Color.GREEN));
            int[] argb = canvas.readPixels();
            Expect.that(argb[0] == 0xFF0000FF && argb[argb.length - 1] == 0xFF00FF00, "the pixels read are wrong");
            Texture saved = scene.getDirector().textures().decode("saved.png", canvas.toPng());
            scene.addChild(new Sprite(canvas.texture())).setPosition(0, HALF);
            scene.addChild(new Sprite(saved)).setPosition(SURFACE_SIZE, HALF);
        });
        for (int x = 0; x <= LAST; x += LAST) {
            Expect.pixel("the top", rgba, x, ROUNDING, 0, 0, 255);
            Expect.pixel("the bottom", rgba, LAST * SURFACE_SIZE + x, ROUNDING, 0, 255, 0);
        }
    }

    private void effects() {
        byte[] rgba = pictureOf(scene -> {
            Shading shading = scene.addChild(new ColorRect(SURFACE_SIZE, SURFACE_SIZE, Color.WHITE))
                    .addComponent(new Shading(new Shader("sum", """
                            uniform float one;
                            uniform vec2 two;
                            uniform vec3 three;
                            vec4 shade(vec2 uv) { return vec4(one, two.y, three.z, 1.0); }
                            """)));
            shading.set("one", 0.2f);
            shading.set("two", 0, 0.4f);
            shading.set("three", 0, 0, 0.6f);
            scene.addComponent(new Blur(3));
            scene.addComponent(new Waves(2, 8, 1));
            scene.addComponent(new Ripple(8, 2, 4, 1));
            scene.addComponent(new Recolor(ColorMatrix.invert()));
        });
        Expect.pixel("the middle", rgba, HALF * SURFACE_SIZE + HALF, ROUNDING, 204, 153, 102);
    }

    private void shaderError() {
        String message = "no error";
        try {
            pictureOf(scene -> scene.addComponent(
                    new Effect(new Shader("broken", "vec4 shade(vec2 uv) {\n\n    return missing;\n}\n"))));
        } catch (AssetException refusal) {
            message = String.valueOf(refusal.getMessage());
        }
        Expect.that(message.contains("line 3: ") && message.contains("missing"), "it says: " + message);
    }

    private void mipmaps() {
        byte[] rgba = pictureOf(scene -> {
            int side = 16 * SURFACE_SIZE;
            int[] stripes = new int[side * side];
            for (int pixel = 0; pixel < stripes.length; pixel++) {
                stripes[pixel] = pixel % 16 < 4 ? 0xFFFFFFFF : 0xFF000000;
            }
            Texture texture = scene.getDirector().textures().create("stripes", side, side, stripes);
            texture.setMipmapped(true);
            Sprite sprite = scene.addChild(new Sprite(texture));
            sprite.setPosition(HALF, HALF);
            sprite.setScale(1 / 16f);
        });
        Expect.pixel("the middle", rgba, HALF * SURFACE_SIZE + HALF, ROUNDING, 64, 64, 64);
    }

    private byte[] pictureOf(Consumer<Scene> filling) {
        GlRenderer renderer = new GlRenderer(gl);
        Application game = Application.of("Contract", SURFACE_SIZE, SURFACE_SIZE, () -> {
            Scene scene = new Scene();
            filling.accept(scene);
            return scene;
        });
        try (Engine engine = new Engine(game, platform, renderer, 0)) {
            Expect.that(engine.frame(0), "nothing was drawn");
            return renderer.readPixels().rgba();
        }
    }
}
