package dev.copra.samples.showcase.input;

import dev.copra.input.CursorShape;
import dev.copra.scene.FullScreenChanged;
import dev.copra.scene.GameWindow;
import dev.copra.scene.Scene;
import dev.copra.ui.Button;
import dev.copra.ui.Grid;
import dev.copra.ui.Panel;
import dev.copra.ui.Screen;
import dev.copra.ui.Toggle;
import java.util.Locale;

/** The system's cursors, a picture, and the full screen, which the player can also leave without asking the game. */
final class CursorsPage extends Scene {
    private final GameWindow window = getDirector().window();

    CursorsPage() {
        var grid = new Grid(3);
        for (CursorShape shape : CursorShape.values()) {
            String name = shape.name().toLowerCase(Locale.ROOT).replace('_', ' ');
            grid.addChild(new Button(name, () -> window.setCursor(shape)));
        }
        grid.addChild(new Button("a picture", () -> window.setCursor("star.png", 32, 32)));

        var fullScreen = new Toggle("Full screen", window.isFullScreen());
        fullScreen.onChange(window::setFullScreen);
        on(FullScreenChanged.class, change -> fullScreen.setOn(change.fullScreen()));
        addChild(new Screen(new Panel(grid, fullScreen)));
    }

    @Override
    protected void onExit() {
        window.setCursor(CursorShape.ARROW);
    }
}
