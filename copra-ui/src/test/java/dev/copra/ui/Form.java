package dev.copra.ui;

import dev.copra.input.Key;
import dev.copra.input.MouseButton;
import dev.copra.input.TextValue;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.nodes.Label;
import dev.copra.scene.Scene;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;

/** A field, an area and a button on a screen, with a player's moves on them. */
final class Form {
    final TestGame game;
    final Scene scene;
    final TextField field;
    final TextArea area;
    final Button button;
    final List<String> changes = new ArrayList<>();
    final List<String> submitted = new ArrayList<>();

    Form(TestGame game) {
        this.game = game;
        scene = game.start();
        field = new TextField().onChange(changes::add).onSubmit(submitted::add);
        area = new TextArea().onChange(changes::add).onSubmit(submitted::add);
        button = new Button("OK", () -> {});
        scene.addChild(new Screen(new Panel(field, area, button)));
        game.step();
    }

    /** Returns the text with {@code |} at the caret, and {@code ^} at the selection's other end. */
    static String marked(TextBox<?> box) {
        TextValue value = box.getValue();
        StringBuilder text = new StringBuilder(value.text());
        text.insert(value.selectionTo(), value.caret() == value.selectionTo() ? '|' : '^');
        if (value.hasSelection()) {
            text.insert(value.selectionFrom(), value.caret() == value.selectionFrom() ? '|' : '^');
        }
        return text.toString();
    }

    static Label labelOf(TextBox<?> box) {
        return box.getDescendants(Label.class).stream()
                .filter(label -> label.getParent() != box.editor.pane)
                .findFirst()
                .orElseThrow();
    }

    static Vec2 placeOf(TextBox<?> box, int index) {
        Rect caret = labelOf(box).getLayout().caret(index);
        return labelOf(box).convertToWorldSpace(caret.x(), caret.centerY());
    }

    /** Presses the last key while the others are held. */
    void chord(Key... keys) {
        for (Key key : keys) {
            game.keyDown(key);
        }
        for (int i = keys.length - 1; i >= 0; i--) {
            game.keyUp(keys[i]);
        }
    }

    void click(Vec2 at) {
        drag(at, at);
    }

    void drag(Vec2 from, Vec2 to) {
        game.mouseDown(MouseButton.LEFT, from.x(), from.y());
        game.mouseMove(to.x(), to.y());
        game.mouseUp(MouseButton.LEFT, to.x(), to.y());
    }

    void longPress(Vec2 at) {
        game.touchDown(0, at.x(), at.y());
        game.advance(0.6);
        game.touchUp(0, at.x(), at.y());
        game.step();
    }

    List<String> menu() {
        return menuEntries().stream().map(Text::getText).toList();
    }

    void choose(String words) {
        game.tap(menuEntries().get(menu().indexOf(words)));
        game.step();
    }

    private List<Text> menuEntries() {
        return scene.getDescendants(EditMenu.class).stream()
                .flatMap(menu -> menu.getDescendants(Text.class).stream())
                .toList();
    }
}
