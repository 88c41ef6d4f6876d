package dev.copra.samples.showcase.assets;

import dev.copra.assets.AssetVariant;
import dev.copra.assets.Assets;
import dev.copra.graphics.Texture;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import java.util.List;

/** One path, as two screens would load it. A game lists its variants once, in its GameConfig. */
final class VariantsPage extends Scene {
    VariantsPage() {
        Assets assets = getDirector().assets();
        for (int density = 1; density <= 2; density++) {
            assets.setVariants(List.of(AssetVariant.suffixed("@2x", 2)), density);
            Texture texture = assetScope().load("loading/jewel.png", Texture.TYPE);

            float x = density * 400 - 120;
            Sprite jewel = addChild(new Sprite(texture));
            jewel.setPosition(x, 280);
            jewel.setScale(5);
            String facts = texture.width() + " pixels, " + (int) jewel.getWidth() + " units wide";
            addChild(Look.caption(texture.name() + "\n" + facts, x, 90));
        }
        assets.setVariants(List.of(), 1);
    }
}
