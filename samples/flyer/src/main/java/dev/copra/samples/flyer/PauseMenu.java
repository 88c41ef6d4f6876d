package dev.copra.samples.flyer;

import dev.copra.scene.Node;
import dev.copra.scene.Sprite;

final class PauseMenu extends Node {
    PauseMenu(Runnable resume, Runnable goHome) {
        addChild(new Sprite("paused.png")).setY(70);
        addChild(Icon.HOME.button(72, goHome)).setPosition(-52, -30);
        addChild(Icon.PLAY.button(92, resume)).setPosition(42, -30);
    }
}
