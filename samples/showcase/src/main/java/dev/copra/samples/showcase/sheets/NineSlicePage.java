package dev.copra.samples.showcase.sheets;

import dev.copra.graphics.Insets;
import dev.copra.graphics.SpriteFrame;
import dev.copra.nodes.NineSlice;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.sheets.SpriteSheet;

/** One frame stretched whole, and in nine slices. */
final class NineSlicePage extends Scene {
    private final SpriteFrame frame = SpriteSheet.load("sheets/things.plist").frame("panel.png");
    private final Sprite whole = addChild(new Sprite(frame));
    private final NineSlice sliced = addChild(new NineSlice(frame, new Insets(30)));
    private float time;

    NineSlicePage() {
        whole.setPosition(250, 260);
        sliced.setPosition(710, 260);
        addChild(Look.caption("Sprite", 250, 50));
        addChild(Look.caption("NineSlice", 710, 50));
        scheduleUpdate();
    }

    @Override
    protected void update(float dt) {
        time += dt;
        float width = 260 + 150 * (float) Math.sin(time * 1.3);
        float height = 210 + 130 * (float) Math.cos(time * 1.9);
        whole.setContentSize(width, height);
        sliced.setContentSize(width, height);
    }
}
