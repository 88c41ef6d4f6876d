package dev.copra.dev.internal.watch;

import dev.copra.assets.internal.Rebuild;
import dev.copra.scene.Node;
import dev.copra.tiled.ImageLayer;
import dev.copra.tiled.MapGrid;
import dev.copra.tiled.MapLayer;
import dev.copra.tiled.TileLayer;
import dev.copra.tiled.TileMap;
import java.util.List;

/** Puts a changed map's tiles and pictures into the layers on screen, and leaves the game's own nodes where they are. */
final class MapPreview {
    private MapPreview() {}

    @SuppressWarnings("ReferenceEquality") // The maps made from one asset share its grid, and no others do.
    static void show(Preview preview, String name, Rebuild rebuild) {
        MapGrid grid = new TileMap(name).getGrid();
        for (TileMap shown : preview.onScreen(TileMap.class)) {
            if (shown.getGrid() == grid) {
                rebuild.loadingFresh(() -> moveContent(new TileMap(name), shown, preview));
            }
        }
    }

    private static void moveContent(TileMap fresh, TileMap shown, Preview preview) {
        for (MapLayer layer : fresh.getLayers()) {
            for (MapLayer old : shown.getLayers()) {
                if (old.getClass() == layer.getClass() && old.getPath().equals(layer.getPath())) {
                    moveContent(layer, old, preview);
                }
            }
        }
    }

    /** A layer of tiles or of a picture draws them with its first child. */
    private static void moveContent(MapLayer fresh, MapLayer old, Preview preview) {
        if ((fresh instanceof TileLayer || fresh instanceof ImageLayer) && fresh.getChildCount() > 0) {
            Node content = fresh.getChild(0);
            List<Node> before = old.getChildren();
            before.stream().filter(content.getClass()::isInstance).forEach(preview::hide);
            content.removeFromParent(false);
            preview.add(old, content, content.getZOrder());
        }
    }
}
