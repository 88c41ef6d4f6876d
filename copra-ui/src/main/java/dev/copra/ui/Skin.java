package dev.copra.ui;

import dev.copra.graphics.Insets;
import dev.copra.graphics.Painter;
import dev.copra.graphics.SpriteFrame;
import dev.copra.scene.Director;
import java.util.Objects;

/** Something that can be painted over a rectangle of any size: a {@link Plate}, a picture, or a lambda of your own. */
@FunctionalInterface
public interface Skin {
    /** Paints nothing. */
    Skin NONE = (painter, x, y, width, height) -> {};

    /** Paints over a rectangle, given by its bottom-left corner and size. */
    void paint(Painter painter, float x, float y, float width, float height);

    /** Stretches a whole picture. */
    static Skin picture(SpriteFrame frame) {
        Objects.requireNonNull(frame, "frame");
        return (painter, x, y, width, height) -> painter.image(frame, x, y, width, height);
    }

    /** Stretches a picture but not its {@linkplain SpriteFrame#insets borders}, which are a third each unless it has any. */
    static Skin nineSlice(SpriteFrame frame) {
        return new SlicedSkin(frame);
    }

    /** Stretches a picture from the game's assets, but not its borders. */
    static Skin nineSlice(String path, Insets borders) {
        return nineSlice(Director.current().textures().load(path).frame().withInsets(borders));
    }
}
