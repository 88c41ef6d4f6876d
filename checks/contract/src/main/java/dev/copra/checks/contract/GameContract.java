package dev.copra.checks.contract;

import static dev.copra.checks.contract.Contract.SURFACE_SIZE;

import dev.copra.app.Application;
import dev.copra.app.internal.Engine;
import dev.copra.gl.internal.Gl;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.math.Color;
import dev.copra.nodes.ColorRect;
import dev.copra.platform.internal.Platform;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import java.util.ArrayList;
import java.util.List;

/** The adapters together, under the real engine and renderer. */
final class GameContract {
    private static final int ROUNDING = 2;

    private final Platform platform;
    private final Gl gl;

    GameContract(Platform platform, Gl gl) {
        this.platform = platform;
        this.gl = gl;
    }

    List<Check> checks() {
        return List.of(
                new Check("a game's sprite goes from its file to the screen", this::sprite),
                new Check("a game's method does not override one that the engine hides", this::hiddenMethods));
    }

    private void hiddenMethods() {
        var scenes = new ArrayList<Namesake>();
        Application game = Application.of("Contract", SURFACE_SIZE, SURFACE_SIZE, () -> {
            scenes.add(new Namesake());
            return scenes.get(0);
        });
        try (Engine engine = new Engine(game, platform, new GlRenderer(gl), 0)) {
            engine.frame(0);
            Namesake scene = scenes.get(0);
            scene.setPosition(1, 1);
            scene.setContentSize(4, 4);
            Expect.that(scene.calls == 0, "the engine called the game's method");
            Expect.that(scene.getChild(0).getX() == 2, "the engine's own method did not run");
            scene.onMoved();
            scene.onResized();
            Expect.that(scene.calls == 2, "the game could not call its own method");
        }
    }

    private void sprite() {
        GlRenderer renderer = new GlRenderer(gl);
        Application game = Application.of("Contract", SURFACE_SIZE, SURFACE_SIZE, GameContract::spriteOverBlue);
        try (Engine engine = new Engine(game, platform, renderer, 0)) {
            Expect.that(engine.frame(0), "nothing was drawn");
            byte[] rgba = renderer.readPixels().rgba();
            Expect.pixel("red", rgba, 0, ROUNDING, 255, 0, 0);
            Expect.pixel("green", rgba, 1, ROUNDING, 0, 255, 0);
            Expect.pixel("half-clear white over blue", rgba, SURFACE_SIZE, ROUNDING, 128, 128, 255);
            Expect.pixel("clear white over blue", rgba, SURFACE_SIZE + 2, ROUNDING, 0, 0, 255);
        }
    }

    private static Scene spriteOverBlue() {
        Scene scene = new Scene();
        scene.addChild(new ColorRect(SURFACE_SIZE, SURFACE_SIZE, Color.rgb(0x0000FF)));
        Sprite sprite = scene.addChild(new Sprite("contract/alpha.png"));
        sprite.setAnchorPoint(0, 1);
        sprite.setPosition(0, SURFACE_SIZE);
        return scene;
    }

    /** Has methods named as two of {@code Node}'s package-private ones are. */
    private static final class Namesake extends Scene {
        private int calls;

        Namesake() {
            addChild(new Node()).setNormalizedPosition(0.5f, 0.5f);
        }

        void onMoved() {
            calls++;
        }

        void onResized() {
            calls++;
        }
    }
}
