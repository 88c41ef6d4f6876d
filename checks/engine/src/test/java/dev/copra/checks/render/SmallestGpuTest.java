package dev.copra.checks.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.copra.desktop.internal.LwjglGl;
import dev.copra.desktop.internal.OffscreenContext;
import dev.copra.effects.Blur;
import dev.copra.gl.internal.Gl;
import dev.copra.graphics.Shader;
import dev.copra.graphics.Texture;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.GradientRect;
import dev.copra.nodes.Label;
import dev.copra.particles.ParticlePresets;
import dev.copra.platform.internal.Pixels;
import dev.copra.scene.Camera;
import dev.copra.scene.Clip;
import dev.copra.scene.Effect;
import dev.copra.scene.Mask;
import dev.copra.scene.Node;
import dev.copra.scene.ParticleEmitter;
import dev.copra.scene.RenderTexture;
import dev.copra.scene.Scene;
import dev.copra.scene.Shading;
import dev.copra.scene.Sprite;
import dev.copra.scene.Transition;
import java.lang.reflect.Proxy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Real scenes on the least GPU that the specifications allow, behind a screen that is larger than its textures. */
class SmallestGpuTest {
    private static final int WIDTH = 3200;
    private static final int HEIGHT = 1440;

    private static final Shader GREEDIEST = new Shader("greediest", """
            uniform sampler2D maps[3];
            uniform vec4 values[197];
            vec4 shade(vec2 uv) { return picture(uv) * texture(maps[2], uv) * values[196]; }
            """);

    private final StrictGl gl = new StrictGl();

    @Test
    void everyKindOfDrawingKeepsToTheLimitsOnScreenAndInATexture() {
        try (BareEngine game = new BareEngine(gl, WIDTH, HEIGHT)) {
            Node all = game.scene().addChild(new Node());
            pictures(game, all).addComponent(new Shading(GREEDIEST));
            Rig.medley(all).addComponent(new Effect(GREEDIEST));
            Rig.medley(all).addComponent(new Mask(new Label("Mask", 40)));
            Rig.medley(all).addComponent(new Camera()).setViewport(new Rect(10, 10, 300, 200));
            Node turned = Rig.medley(all);
            turned.addComponent(new Blur(4));
            turned.addComponent(new Clip(new Rect(0, 0, 80, 80)));
            turned.setRotation(20);
            all.addChild(new ParticleEmitter(ParticlePresets.fire())).setPosition(100, 100);
            all.addChild(new Label("W", 3000)).setPosition(500, 500);
            for (int i = 0; i < 1500; i++) {
                Rig.rect(all.addChild(new Node()), i, 0, 1, 1, Color.RED);
            }
            RenderTexture canvas = new RenderTexture(StrictGl.MAX_SIDE, 100);
            canvas.texture().setMipmapped(true);
            game.scene().addChild(new Sprite(canvas.texture()));

            game.step(3);
            int onScreen = gl.draws;
            canvas.draw(all);

            assertThat(onScreen).isGreaterThan(30);
            assertThat(gl.draws).isGreaterThan(onScreen + 10);
        }
    }

    @Test
    void anEffectOnTheWholeScreenKeepsItsLayersFromFrameToFrame() {
        try (BareEngine game = new BareEngine(gl, WIDTH, HEIGHT)) {
            Rig.medley(game.scene()).addComponent(new Blur(4));
            game.step(1);
            int made = gl.texturesMade;

            game.step(3);

            assertThat(gl.texturesMade).isEqualTo(made);
        }
    }

    @ParameterizedTest
    @MethodSource("dev.copra.checks.render.TransitionPicturesTest#all")
    void aTransitionPlays(Transition transition) {
        try (BareEngine game = new BareEngine(gl, WIDTH, HEIGHT)) {
            Rig.rect(game.scene(), 0, 0, WIDTH, HEIGHT, Color.RED);
            Scene next = new Scene();

            game.director().replaceScene(next, transition);
            game.step(55);

            assertThat(game.scene()).isSameAs(next);
        }
    }

    @Test
    void aRenderTextureThatIsTooLargeNamesTheLimit() {
        try (BareEngine game = new BareEngine(gl, WIDTH, HEIGHT)) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> new RenderTexture(StrictGl.MAX_SIDE + 1, 1))
                    .withMessageContaining("2049x1", "at most 2048");
            game.step(1);
        }
    }

    @Test
    void anEffectLargerThanAnyTargetIsOnlyCoarser() {
        Pixels fine = mirroredGradient(StrictGl.MAX_SIDE);
        Pixels coarse = mirroredGradient(64);

        assertThat(coarse.rgba()).isNotEqualTo(fine.rgba());
        for (int i = 0; i < fine.rgba().length; i++) {
            assertThat(Math.abs((coarse.rgba()[i] & 255) - (fine.rgba()[i] & 255)))
                    .isLessThanOrEqualTo(4);
        }
    }

    /** Returns nine sprites, which is more than a batch takes. One has the largest texture, and one has mipmaps. */
    private static Node pictures(BareEngine game, Node parent) {
        Node pictures = parent.addChild(new Node());
        for (int i = 0; i < 9; i++) {
            int width = i == 0 ? StrictGl.MAX_SIDE : 3;
            Texture texture = game.director().textures().create("picture", width, 1, new int[width]);
            texture.setMipmapped(i == 1);
            pictures.addChild(new Sprite(texture));
        }
        return pictures;
    }

    /** Draws with the machine's own GL, which claims to have renderbuffers of at most a size. */
    private static Pixels mirroredGradient(int maxRenderbufferSize) {
        Gl real = new LwjglGl();
        Gl limited = (Gl) Proxy.newProxyInstance(
                Gl.class.getClassLoader(),
                new Class<?>[] {Gl.class},
                (proxy, method, arguments) ->
                        method.getName().equals("getInteger") && arguments[0].equals(Gl.MAX_RENDERBUFFER_SIZE)
                                ? maxRenderbufferSize
                                : method.invoke(real, arguments));
        try (OffscreenContext context = OffscreenContext.open(Rig.WIDTH, Rig.HEIGHT)) {
            context.makeCurrent();
            try (BareEngine game = new BareEngine(limited, Rig.WIDTH, Rig.HEIGHT)) {
                Node panel = game.scene().addChild(new ColorRect(160, 80, Color.BLACK));
                panel.setPosition(30, 10);
                panel.addChild(new GradientRect(160, 80, Color.YELLOW, Color.BLUE));
                panel.addComponent(new Effect(new Shader("mirror", """
                        vec4 shade(vec2 uv) { return vec4(picture(1.0 - uv).rg, uv.x, 1.0); }
                        """), 3));
                game.step(1);
                return game.renderer.readPixels();
            }
        }
    }
}
