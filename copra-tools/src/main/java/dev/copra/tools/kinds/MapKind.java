package dev.copra.tools.kinds;

import dev.copra.assets.AssetFile;
import dev.copra.assets.DataValue;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.tiled.GroupLayer;
import dev.copra.tiled.MapGrid;
import dev.copra.tiled.MapLayer;
import dev.copra.tiled.ObjectLayer;
import dev.copra.tiled.TileLayer;
import dev.copra.tiled.TileMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;

/** Maps made in Tiled. */
final class MapKind implements AssetKind {
    @Override
    public String name() {
        return "map";
    }

    @Override
    public boolean recognizes(AssetFile file) {
        return switch (file.extension()) {
            case "tmx", "tmj" -> true;
            case "xml" -> file.xml().name().equals("map") && file.xml().has("tilewidth");
            case "json" -> isMap(file.json());
            default -> false;
        };
    }

    @Override
    public void describe(Director director, String path, Map<String, Object> facts) {
        TileMap map = new TileMap(path);
        MapGrid grid = map.getGrid();
        facts.put("orientation", grid.orientation().name().toLowerCase(Locale.ROOT));
        facts.put("size", List.of(grid.range().columns(), grid.range().rows()));
        facts.put("tileSize", List.of(grid.tileSize().width(), grid.tileSize().height()));
        facts.put("infinite", grid.isInfinite());
        facts.put("tilesets", map.getTilesets().size());
        facts.put("layers", map.getLayers().stream().map(MapKind::factsOf).toList());
    }

    @Override
    public Node preview(Director director, String path, boolean objects) {
        return new MapPreview(path, objects);
    }

    private static boolean isMap(DataValue root) {
        return root.kind() == DataValue.Kind.OBJECT && root.has("layers") && root.has("tilewidth");
    }

    private static Map<String, Object> factsOf(MapLayer layer) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("name", layer.getPath());
        if (layer instanceof TileLayer tiles) {
            LongSummaryStatistics gids = new LongSummaryStatistics();
            int[] flipped = {0};
            tiles.forEachTile((column, row, tile) -> {
                gids.accept(tile.gid());
                flipped[0] += tiles.getFlips(column, row).isEmpty() ? 0 : 1;
            });
            facts.put("type", "tile");
            facts.put("nonEmpty", gids.getCount());
            facts.put("flipped", flipped[0]);
            facts.put("gidSum", gids.getSum());
        } else if (layer instanceof ObjectLayer objects) {
            facts.put("type", "objects");
            facts.put("objects", objects.getObjects().size());
        } else {
            facts.put("type", layer instanceof GroupLayer ? "group" : "image");
        }
        return facts;
    }
}
