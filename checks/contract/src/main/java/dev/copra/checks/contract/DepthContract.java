package dev.copra.checks.contract;

import static dev.copra.checks.contract.Contract.SURFACE_SIZE;

import dev.copra.actions.Actions;
import dev.copra.app.Application;
import dev.copra.app.internal.Engine;
import dev.copra.gl.internal.Gl;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.math.Color;
import dev.copra.math.internal.Limit;
import dev.copra.nodes.ColorRect;
import dev.copra.platform.internal.Platform;
import dev.copra.scene.Action;
import dev.copra.scene.Clip;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import java.util.List;

/** What the engine walks by recursion fits each platform's stack, up to its limit. */
record DepthContract(Platform platform, Gl gl) {
    List<Check> checks() {
        return List.of(new Check("the deepest tree is drawn, and runs the deepest action", this::deepest));
    }

    private void deepest() {
        GlRenderer renderer = new GlRenderer(gl);
        Application game = Application.of("Contract", SURFACE_SIZE, SURFACE_SIZE, DepthContract::scene);
        try (Engine engine = new Engine(game, platform, renderer, 0)) {
            engine.frame(0);
            engine.frame(1_000_000);
            Expect.pixel("the deepest node", renderer.readPixels().rgba(), 0, 0, 0, 255, 0);
        }
    }

    /** A clip on each level makes the walk as deep as it can be. */
    private static Scene scene() {
        Scene scene = new Scene();
        Node parent = scene;
        for (int depth = 2; depth < Limit.TREE_DEPTH.most(); depth++) {
            parent = parent.addChild(new Node());
            parent.setContentSize(SURFACE_SIZE, SURFACE_SIZE);
            parent.addComponent(new Clip());
        }
        Node deepest = parent.addChild(new ColorRect(SURFACE_SIZE, SURFACE_SIZE, Color.rgb(0x00FF00)));
        deepest.setVisible(false);
        Action action = Actions.call(() -> deepest.setVisible(true));
        for (int depth = 1; depth < Limit.ACTION_DEPTH.most(); depth++) {
            action = Actions.spawn(action);
        }
        deepest.runAction(action);
        return scene;
    }
}
