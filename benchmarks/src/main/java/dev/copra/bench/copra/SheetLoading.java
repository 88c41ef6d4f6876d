package dev.copra.bench.copra;

import dev.copra.assets.AssetScope;
import dev.copra.bench.data.Atlas;
import dev.copra.graphics.Texture;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import dev.copra.sheets.SpriteSheet;
import dev.copra.time.FloatConsumer;

/** Loads a sheet afresh in every frame. Its picture stays loaded. */
final class SheetLoading implements FloatConsumer {
    private final Sprite[] sprites = new Sprite[Atlas.SHOWN];
    private int loads;

    SheetLoading(Node parent) {
        Texture picture = Director.current().textures().load(Atlas.PICTURE);
        for (int i = 0; i < sprites.length; i++) {
            sprites[i] = parent.addChild(new Sprite(picture));
            sprites[i].setAnchorPoint(0, 0);
            sprites[i].setPosition(i * Atlas.SPACING, Atlas.SPACING);
        }
        accept(0);
    }

    @Override
    public void accept(float dt) {
        loads++;
        // Closing the scope drops the sheet at the end of the frame, so the next load finds nothing cached.
        try (AssetScope scope = Director.current().assets().newScope("one load")) {
            SpriteSheet sheet = scope.load(Atlas.FILE, SpriteSheet.TYPE);
            for (int i = 0; i < sprites.length; i++) {
                sprites[i].setFrame(sheet.frame(Atlas.name(loads % Atlas.SHOWN + i)));
            }
        }
    }
}
