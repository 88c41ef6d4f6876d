package dev.copra.tiled;

import dev.copra.graphics.BlendMode;
import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;
import dev.copra.math.Vec2;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A layer as its file has it, which any number of nodes share. The offset has y up, and the tint holds the opacity. */
record LayerData(
        String name,
        String type,
        MapProperties properties,
        boolean visible,
        Color tint,
        BlendMode blendMode,
        Vec2 offset,
        Vec2 parallax,
        Content content) {

    /** What differs between kinds of layer. */
    sealed interface Content {}

    record Tiles(CellStore cells, Reach reach) implements Content {}

    record Objects(List<MapObject> objects, boolean drawnTopDown) implements Content {}

    record Image(@Nullable SpriteFrame frame, boolean repeatsX, boolean repeatsY) implements Content {}

    record Group(List<LayerData> layers) implements Content {}

    static LayerData emptyTiles(String name) {
        Tiles none = new Tiles(new CellStore(), Reach.NONE);
        return new LayerData(
                name, "", MapProperties.NONE, true, Color.WHITE, BlendMode.NORMAL, Vec2.ZERO, new Vec2(1, 1), none);
    }
}
