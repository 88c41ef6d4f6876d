package dev.copra.scene;

import dev.copra.assets.AssetFile;
import dev.copra.assets.AssetType;
import dev.copra.assets.internal.OpenFile;
import dev.copra.assets.internal.images.ImageReader;
import dev.copra.input.CursorShape;
import dev.copra.platform.internal.CursorPicture;
import dev.copra.platform.internal.Display;
import dev.copra.platform.internal.Raster;
import java.io.IOException;
import java.util.Objects;

/** The window, page or activity around the game: its mouse cursor, and whether it fills the screen. */
public final class GameWindow {
    /** Browsers ignore a cursor that is larger. */
    private static final int MAX_CURSOR_SIZE = 128;

    private static final AssetType<CursorPicture> CURSOR = AssetType.of("a cursor", GameWindow::readCursor);

    private final Stage stage;
    private final Display display;

    /** The shape or the picture that the game has chosen. */
    private Object cursor = CursorShape.ARROW;

    private CursorShape hoverCursor = CursorShape.ARROW;

    private boolean fullScreen;

    GameWindow(Stage stage, Display display) {
        this.stage = stage;
        this.display = display;
    }

    /** Sets the cursor over the game. Setting the same one again costs nothing. */
    public void setCursor(CursorShape shape) {
        stage.checkThread();
        if (Objects.requireNonNull(shape, "shape") != cursor) {
            cursor = shape;
            display.setCursor(shape == CursorShape.ARROW ? hoverCursor : shape);
        }
    }

    /**
     * Shows a shape in place of the arrow, for what the mouse is over, until it is given {@code ARROW}. Any other cursor
     * that the game has set outranks it, and so need not be put back afterwards.
     */
    public void setHoverCursor(CursorShape shape) {
        stage.checkThread();
        if (Objects.requireNonNull(shape, "shape") != hoverCursor) {
            hoverCursor = shape;
            if (cursor == CursorShape.ARROW) {
                display.setCursor(shape);
            }
        }
    }

    /**
     * Makes a picture the cursor. The system draws it, so it does not lag, and its size follows the screen's density
     * rather than the game's scale.
     *
     * @param path a picture of at most 128 by 128; some systems show no more than 32 by 32 in every place
     * @param hotX the pixel that points, from the left, as in the picture's plain variant
     * @param hotY likewise, from the top
     * @throws dev.copra.assets.AssetException if the file is missing or is not such a picture
     * @throws IllegalArgumentException if that pixel is outside the picture
     */
    public void setCursor(String path, int hotX, int hotY) {
        stage.checkThread();
        CursorPicture file = stage.director.assets().load(path, CURSOR);
        if (hotX < 0 || hotY < 0 || hotX >= file.width() || hotY >= file.height()) {
            throw new IllegalArgumentException("The hot spot " + hotX + ", " + hotY + " is outside \"" + path
                    + "\", which is " + file.width() + " by " + file.height() + ". Count from its top-left pixel.");
        }
        var picture = new CursorPicture(path, file.raster(), file.scale(), hotX, hotY);
        if (!picture.equals(cursor)) {
            cursor = picture;
            display.setCursor(picture);
        }
    }

    /**
     * Asks to fill the screen, or to stop. A {@link FullScreenChanged} follows if that is granted. A browser grants it
     * only just after a click, tap or key, and otherwise is asked again at the next one.
     */
    public void setFullScreen(boolean wanted) {
        stage.checkThread();
        display.setFullScreen(wanted);
    }

    /** Tells how things are, rather than what was asked for. On Android a game starts so, with the bars hidden. */
    public boolean isFullScreen() {
        stage.checkThread();
        return fullScreen;
    }

    void resetCursor() {
        setHoverCursor(CursorShape.ARROW);
        setCursor(CursorShape.ARROW);
    }

    void reportFullScreen(boolean now) {
        if (now != fullScreen) {
            fullScreen = now;
            stage.events.dispatch(new FullScreenChanged(now));
        }
    }

    private static CursorPicture readCursor(AssetFile file) throws IOException {
        Raster raster = OpenFile.service(file, ImageReader.class).read(file.path(), file.bytes());
        var picture = new CursorPicture(file.path(), raster, file.scale(), 0, 0);
        if (Math.max(picture.width(), picture.height()) > MAX_CURSOR_SIZE) {
            throw file.error("it is " + picture.width() + " by " + picture.height() + ", and a cursor can be "
                    + MAX_CURSOR_SIZE + " at most. Make it smaller, or hide the cursor and move a sprite instead");
        }
        return picture;
    }
}
