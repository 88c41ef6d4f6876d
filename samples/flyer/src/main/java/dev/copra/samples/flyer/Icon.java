package dev.copra.samples.flyer;

import dev.copra.graphics.SpriteFrame;
import dev.copra.nodes.TapButton;

/** The round buttons, in the order of their picture. */
enum Icon {
    PLAY,
    AGAIN,
    HOME,
    PAUSE,
    SOUND_ON,
    SOUND_OFF;

    /** Makes a button that clicks, {@code size} design units across. */
    TapButton button(float size, Runnable action) {
        SpriteFrame frame = Art.frames("buttons.png", values().length).get(ordinal());
        var button = new TapButton(frame, () -> {
            action.run();
            Sound.CLICK.play();
        });
        button.setScale(size / frame.size().width());
        button.setName(name());
        return button;
    }
}
