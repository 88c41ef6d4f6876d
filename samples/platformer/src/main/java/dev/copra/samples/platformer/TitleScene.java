package dev.copra.samples.platformer;

import dev.copra.input.Key;
import dev.copra.ui.Anchor;
import dev.copra.ui.Button;
import dev.copra.ui.Image;

final class TitleScene extends MenuScene {
    TitleScene() {
        super("maps/title.tmx");
        onKey(Key.BACK, getDirector()::end);
        Button play = Look.button("Play", Button.PRIMARY, Go::toLevelSelect);
        play.setStyle(style -> style.withFontSize(30).withMinSize(200, 64));
        play.requestFocus();
        screen.add(Look.stack(new Image("menus/logo.png"), play).setGap(28).setPadding(24), Anchor.TOP);
        screen.add(Look.outlined("Arrows or stick to run  ·  Space or A to jump", 17), Anchor.BOTTOM);
    }
}
