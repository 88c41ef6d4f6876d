package dev.copra.inspector.internal;

import dev.copra.graphics.Painter;
import dev.copra.graphics.internal.ManagedTexture;
import dev.copra.graphics.internal.TextureStore;
import dev.copra.ui.Widget;
import org.jspecify.annotations.Nullable;

/**
 * Shows one of the game's textures, over a chequerboard. It draws the game's own copy on the GPU, through a texture of
 * the overlay that borrows its handle, so nothing is read back or uploaded, and a render texture is seen live.
 */
final class Thumbnail extends Widget {
    private static final int SQUARES = 6;

    private @Nullable ManagedTexture original;
    private @Nullable ManagedTexture borrower;

    Thumbnail() {
        super(PLAIN);
        // The handle is good only for the frame at hand: the game may release it, or lose its context.
        setRetained(false);
    }

    void show(ManagedTexture texture) {
        if (texture != original) {
            original = texture;
            var store = (TextureStore) getDirector().textures();
            borrower = store.blank(texture.name(), 1, texture.width(), texture.height());
            borrower.setSmooth(texture.isSmooth());
        }
    }

    @Override
    protected void paint(Painter painter) {
        float side = getWidth();
        float square = side / SQUARES;
        painter.rect(0, 0, side, side, Look.PALETTE.control());
        for (int row = 0; row < SQUARES; row++) {
            for (int column = row % 2; column < SQUARES; column += 2) {
                painter.rect(column * square, row * square, square, square, Look.PALETTE.outline());
            }
        }
        if (original != null && borrower != null && original.deviceHandle() != 0) {
            borrower.setDeviceHandle(original.deviceHandle());
            float scale = side / Math.max(original.width(), original.height());
            float width = scale * original.width();
            float height = scale * original.height();
            painter.image(borrower.frame(), (side - width) / 2, (side - height) / 2, width, height);
        }
    }
}
