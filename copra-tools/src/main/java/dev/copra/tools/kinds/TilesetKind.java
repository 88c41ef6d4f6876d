package dev.copra.tools.kinds;

import dev.copra.assets.AssetFile;
import dev.copra.assets.DataValue;
import dev.copra.scene.Director;
import dev.copra.tiled.Tileset;
import java.util.Map;

/** A Tiled tileset in a file of its own. */
final class TilesetKind implements AssetKind {
    @Override
    public String name() {
        return "tileset";
    }

    @Override
    public boolean recognizes(AssetFile file) {
        return switch (file.extension()) {
            // TypeScript has the same extension.
            case "tsx" -> file.firstCharacter() == '<';
            case "tsj" -> true;
            case "json" -> isTileset(file.json());
            default -> false;
        };
    }

    @Override
    public void describe(Director director, String path, Map<String, Object> facts) {
        Tileset tileset = director.assets().load(path, Tileset.TYPE);
        facts.put("name", tileset.name());
        facts.put("tileCount", tileset.tiles().size());
    }

    private static boolean isTileset(DataValue root) {
        return root.kind() == DataValue.Kind.OBJECT && root.has("tilecount") && root.has("tilewidth");
    }
}
