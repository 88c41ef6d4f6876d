package dev.copra.tiled;

import java.util.List;

/** A layer of other layers, which take on its offset, visibility, tint, opacity and parallax. */
public final class GroupLayer extends MapLayer {
    private final List<MapLayer> layers;

    GroupLayer(TileMap map, LayerData data, LayerData.Group group) {
        super(map, data);
        layers = addAll(group.layers(), map, this);
    }

    /** Returns the layers directly within, in the file's order: back to front. */
    public List<MapLayer> getLayers() {
        return layers;
    }

    @Override
    void scroll(float viewX, float viewY) {
        super.scroll(viewX, viewY);
        for (int i = 0; i < layers.size(); i++) {
            layers.get(i)
                    .scroll(viewX * getParallax().x(), viewY * getParallax().y());
        }
    }
}
