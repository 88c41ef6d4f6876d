package dev.copra.checks.contract;

import static dev.copra.checks.contract.Contract.SURFACE_SIZE;

import dev.copra.app.Application;
import dev.copra.app.internal.Engine;
import dev.copra.gl.internal.Gl;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.platform.internal.Platform;
import dev.copra.scene.Scene;
import dev.copra.tiled.TileMap;
import java.util.List;

/** Tile maps. Zstandard and flips lean on whole-number arithmetic that a browser has to imitate. */
record MapContract(Platform platform, Gl gl) {
    List<Check> checks() {
        return List.of(new Check("a compressed map goes from its file to the screen", this::topRow));
    }

    /** Each tile is one pixel of a picture that begins with red and green. */
    private void topRow() {
        GlRenderer renderer = new GlRenderer(gl);
        Application game = Application.of("Map", SURFACE_SIZE, SURFACE_SIZE, MapContract::topLeftOfMap);
        try (Engine engine = new Engine(game, platform, renderer, 0)) {
            engine.frame(0);
            byte[] top = renderer.readPixels().rgba();
            Expect.pixel("the second tile", top, 0, 0, 0, 255, 0);
            Expect.pixel("the first tile", top, 1, 0, 255, 0, 0);
            Expect.pixel("a flipped tile", top, 2, 0, 255, 0, 0);
            Expect.pixel("a flipped tile in CSV", top, 3, 0, 0, 255, 0);
        }
    }

    private static Scene topLeftOfMap() {
        Scene scene = new Scene();
        TileMap map = scene.addChild(new TileMap("contract/map.tmx"));
        map.setY(SURFACE_SIZE - map.getHeight());
        return scene;
    }
}
