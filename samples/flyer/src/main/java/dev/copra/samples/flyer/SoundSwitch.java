package dev.copra.samples.flyer;

import dev.copra.input.Key;
import dev.copra.nodes.TapButton;
import dev.copra.scene.Node;

/** Turns the sound off and on, with a tap or the M key. */
final class SoundSwitch extends Node {
    private final TapButton on = addChild(Icon.SOUND_ON.button(56, this::toggle));
    private final TapButton off = addChild(Icon.SOUND_OFF.button(56, this::toggle));

    SoundSwitch() {
        onKey(Key.M, this::toggle);
        showState();
    }

    private void toggle() {
        Sound.setMuted(!Sound.isMuted());
        showState();
    }

    private void showState() {
        on.setVisible(!Sound.isMuted());
        off.setVisible(Sound.isMuted());
    }
}
