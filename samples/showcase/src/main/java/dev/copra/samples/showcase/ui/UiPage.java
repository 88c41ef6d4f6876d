package dev.copra.samples.showcase.ui;

import dev.copra.graphics.Insets;
import dev.copra.graphics.SpriteFrame;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.ui.Screen;
import java.util.List;

/** A page whose widgets go on a screen that keeps clear of the gallery's bar. */
abstract class UiPage extends Scene {
    final Screen screen = addChild(new Screen());

    UiPage() {
        screen.setPadding(new Insets(20, 80, 20, 20)).setStyle(Screen.OPAQUE);
    }

    static List<SpriteFrame> fruit() {
        return SpriteFrame.grid(Director.current().textures().load("fruit.png"), 6, 1);
    }

    static Sprite icon(SpriteFrame frame, float size) {
        var icon = new Sprite(frame);
        icon.setContentSize(size, size);
        return icon;
    }
}
