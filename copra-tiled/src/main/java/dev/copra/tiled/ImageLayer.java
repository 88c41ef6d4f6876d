package dev.copra.tiled;

import dev.copra.graphics.SpriteFrame;
import org.jspecify.annotations.Nullable;

/** A layer of one picture, which may repeat without end across, down or both. */
public final class ImageLayer extends MapLayer {
    private final LayerData.Image image;

    ImageLayer(TileMap map, LayerData data, LayerData.Image image) {
        super(map, data);
        this.image = image;
        SpriteFrame frame = image.frame();
        if (frame != null) {
            float left = map.getGrid().fromTiledX(0);
            float bottom = map.getGrid().fromTiledY(frame.size().height());
            addChild(new Wallpaper(frame, left, bottom, image.repeatsX(), image.repeatsY()), CONTENT_Z)
                    .setBlendMode(data.blendMode());
        }
    }

    /** Returns the picture, or null if the layer was given none. */
    public @Nullable SpriteFrame getFrame() {
        return image.frame();
    }

    public boolean isRepeatedX() {
        return image.repeatsX();
    }

    public boolean isRepeatedY() {
        return image.repeatsY();
    }
}
