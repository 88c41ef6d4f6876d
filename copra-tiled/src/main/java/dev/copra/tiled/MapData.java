package dev.copra.tiled;

import dev.copra.graphics.Texture;
import dev.copra.math.Color;
import dev.copra.math.Vec2;
import java.util.List;

/**
 * A map as its file has it. It is what the asset cache keeps, and every {@link TileMap} of that file starts from it.
 * Beside the tilesets that it lists, it has any that only its templates use.
 */
record MapData(
        String path,
        String type,
        MapProperties properties,
        Color background,
        MapGrid grid,
        RenderOrder renderOrder,
        Vec2 parallaxOrigin,
        List<Tileset> listedTilesets,
        Tilesets tilesets,
        List<Texture> textures,
        List<LayerData> layers) {}
