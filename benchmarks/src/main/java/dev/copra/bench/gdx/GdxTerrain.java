package dev.copra.bench.gdx;

import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.renderers.OrthoCachedTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.tiles.StaticTiledMapTile;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import dev.copra.bench.api.Contender;
import dev.copra.bench.data.Terrain;

/** The tiles scenario, on each of libGDX's two renderers. */
final class GdxTerrain {
    /** The most tiles that the cached renderer's 16-bit indices allow. */
    private static final int CACHE_SIZE = 8191;

    /** The widest margin around the view that fits in that cache, and so the fewest rebuilds. */
    private static final float CACHE_MARGIN = 0.22f;

    private final Terrain terrain;
    private final TiledMap map = new TiledMap();
    private final TiledMapTileLayer layer;

    GdxTerrain(int size, GdxArt art) {
        terrain = new Terrain(size);
        TextureRegion[][] regions =
                TextureRegion.split(art.region(0).getTexture(), Terrain.TILE_SIZE, Terrain.TILE_SIZE);
        var cells = new TiledMapTileLayer.Cell[Terrain.KINDS];
        for (int kind = 0; kind < cells.length; kind++) {
            TextureRegion region = regions[kind / Terrain.COLUMNS_IN_TEXTURE][kind % Terrain.COLUMNS_IN_TEXTURE];
            cells[kind] = new TiledMapTileLayer.Cell().setTile(new StaticTiledMapTile(region));
        }
        layer = new TiledMapTileLayer(terrain.side, terrain.side, Terrain.TILE_SIZE, Terrain.TILE_SIZE);
        for (int i = 0; i < terrain.kinds.length; i++) {
            layer.setCell(i % terrain.side, terrain.side - 1 - i / terrain.side, cells[terrain.kinds[i]]);
        }
        map.getLayers().add(layer);
    }

    /** Has the ordinary renderer draw as part of a stage, and returns the game's work for a frame. */
    Game onStage(Stage stage) {
        var camera = (OrthographicCamera) stage.getCamera();
        var renderer = new OrthogonalTiledMapRenderer(map, stage.getBatch());
        stage.addActor(new Actor() {
            @Override
            public void draw(Batch batch, float parentAlpha) {
                renderer.setView(camera);
                renderer.renderTileLayer(layer);
            }
        });
        return dt -> scroll(camera, dt);
    }

    /** Returns a whole frame on the cached renderer. */
    Game cached() {
        var camera = new OrthographicCamera(Contender.WIDTH, Contender.HEIGHT);
        var renderer = new OrthoCachedTiledMapRenderer(map, 1, CACHE_SIZE);
        renderer.setOverCache(CACHE_MARGIN);
        renderer.setBlending(true);
        return dt -> {
            scroll(camera, dt);
            camera.update();
            renderer.setView(camera);
            renderer.render();
        };
    }

    private void scroll(OrthographicCamera camera, float dt) {
        if (dt > 0) {
            terrain.scroll();
        }
        camera.position.set(terrain.viewLeft() + Contender.WIDTH / 2f, terrain.viewBottom() + Contender.HEIGHT / 2f, 0);
    }
}
