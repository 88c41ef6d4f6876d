package dev.copra.samples.showcase.sheets;

import dev.copra.graphics.SpriteFrame;
import dev.copra.nodes.ColorRect;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.sheets.SpriteSheet;
import java.util.List;

/** Frames come out of a sheet upright and at their full size, however they were packed. */
final class FramesPage extends Scene {
    FramesPage() {
        SpriteSheet sheet = SpriteSheet.load("sheets/things.plist");
        addChild(new Sprite(sheet.textures().get(0))).setPosition(480, 390);
        addChild(Look.caption("The sheet's picture", 480, 296));

        List<String> names = sheet.frameNames();
        for (int i = 0; i < names.size(); i++) {
            SpriteFrame frame = sheet.frame(names.get(i));
            float x = 480 + (i - (names.size() - 1) / 2f) * 200;
            Sprite sprite = addChild(new Sprite(frame));
            sprite.setPosition(x, 170);
            sprite.addChild(new ColorRect(sprite.getWidth(), sprite.getHeight(), Look.PANEL), -1);
            addChild(Look.caption(names.get(i), x, 70));
        }
    }
}
