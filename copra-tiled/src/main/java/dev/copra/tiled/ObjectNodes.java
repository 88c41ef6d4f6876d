package dev.copra.tiled;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Size;
import dev.copra.nodes.Label;
import dev.copra.scene.Component;
import dev.copra.scene.DrawableNode;
import dev.copra.scene.Sprite;
import dev.copra.text.RichText;
import dev.copra.text.TextAlignment;
import dev.copra.text.TextStyle;
import org.jspecify.annotations.Nullable;

/** Makes the nodes that draw objects. Each is at its object's position, and turns about it. */
final class ObjectNodes {
    private ObjectNodes() {}

    /** Returns null for an object that has no picture. */
    static @Nullable DrawableNode of(MapObject object, TileMap map) {
        Tile tile = object.tile();
        MapText text = object.text();
        DrawableNode node = tile != null ? spriteOf(object, tile, map) : text != null ? labelOf(object, text) : null;
        if (node != null) {
            node.setName(object.name());
            node.setPosition(object.position());
            node.setRotation(object.rotation());
            node.setVisible(object.isVisible());
            node.setOpacity(object.opacity());
        }
        return node;
    }

    private static Sprite spriteOf(MapObject object, Tile tile, TileMap map) {
        Placement picture = new Placement(map.getGrid());
        picture.setObject(tile, 0, object.size());
        Sprite sprite = new Sprite(tile.frame());
        sprite.setAnchorPoint(-picture.x / picture.bottomX, -picture.y / picture.leftY);
        sprite.setScale(picture.bottomX / sprite.getWidth(), picture.leftY / sprite.getHeight());
        sprite.setFlippedX(Gid.has(object.flipBits(), Gid.HORIZONTAL));
        sprite.setFlippedY(Gid.has(object.flipBits(), Gid.VERTICAL));
        TileAnimation animation = tile.timeline();
        if (animation != null) {
            sprite.addComponent(new Animator(sprite, animation, map.clock)).update(0);
        }
        return sprite;
    }

    private static Label labelOf(MapObject object, MapText text) {
        RichText words = RichText.builder().add(text.text(), styleOf(text)).build();
        Label label = new Label(words, text.fontSize());
        label.setTextColor(text.color());
        label.setWrapping(text.isWrapping());
        label.setDimensions(object.size().width(), object.size().height());
        label.setAlignment(acrossOf(text));
        label.setVerticalAlignment(text.verticalAlignment());
        label.setAnchorPoint(0, 1);
        return label;
    }

    private static TextStyle styleOf(MapText text) {
        TextStyle style = TextStyle.plain();
        style = text.isBold() ? style.bold() : style;
        style = text.isItalic() ? style.italic() : style;
        style = text.isUnderlined() ? style.underline() : style;
        return text.isStruckOut() ? style.strikethrough() : style;
    }

    private static TextAlignment acrossOf(MapText text) {
        return switch (text.horizontalAlignment()) {
            case CENTER -> TextAlignment.CENTER;
            case RIGHT -> TextAlignment.RIGHT;
            case LEFT, JUSTIFY -> TextAlignment.LEFT;
        };
    }

    /** Shows a tile's animation in step with the map, until the game gives the sprite a frame of its own. */
    private static final class Animator extends Component {
        private final Sprite sprite;
        private final TileAnimation animation;
        private final MapClock clock;
        private final Size size;
        private SpriteFrame shown;

        Animator(Sprite sprite, TileAnimation animation, MapClock clock) {
            this.sprite = sprite;
            this.animation = animation;
            this.clock = clock;
            size = sprite.getContentSize();
            shown = sprite.getFrame();
        }

        @Override
        protected void update(float dt) {
            SpriteFrame frame = animation.frameAt(clock.millis());
            if (sprite.getFrame() != shown) {
                removeFromOwner();
            } else if (frame != shown) {
                shown = frame;
                sprite.setFrame(frame);
                // As in Tiled, a frame of another size is stretched over the tile.
                sprite.setContentSize(size.width(), size.height());
            }
        }
    }
}
