package dev.copra.checks.web.game;

import static dev.copra.checks.web.game.Probe.log;

import dev.copra.scene.Node;
import dev.copra.ui.TextArea;
import dev.copra.ui.TextBox;
import dev.copra.ui.TextField;
import java.util.List;

/** A field of up to six characters, a password and an area, centred at heights 250, 190 and 80. They log their text. */
final class Fields extends Node {
    Fields() {
        List<TextBox<?>> boxes = List.of(new TextField().setMaxLength(6), TextField.password(), new TextArea());
        int[] heights = {250, 190, 80};
        for (int i = 0; i < heights.length; i++) {
            TextBox<?> box = addChild(boxes.get(i));
            box.setPosition(200, heights[i]);
            box.onChange(text -> log("is " + text + (box.getValue().isComposing() ? " composing" : "")));
            box.onSubmit(text -> log("submit " + text));
        }
    }
}
