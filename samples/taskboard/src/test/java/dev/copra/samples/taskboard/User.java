package dev.copra.samples.taskboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.Key;
import dev.copra.nodes.Label;
import dev.copra.samples.taskboard.model.Board;
import dev.copra.samples.taskboard.model.BoardFormat;
import dev.copra.samples.taskboard.model.Examples;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.TestGame;
import dev.copra.ui.Control;
import dev.copra.ui.ScrollView;
import dev.copra.ui.TextBox;
import dev.copra.ui.Toast;
import dev.copra.ui.Ui;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;

/** Works the app as a person does: by the words on the screen. While a dialog is open, only that can be seen. */
final class User {
    private final TestGame game;

    User(TestGame game) {
        this.game = game;
        game.start(new Taskboard());
    }

    /** Starts with a board in the saves. */
    static User with(Board board, TestGame game) {
        game.start();
        game.director().saves().writeBlob(BoardStore.BLOB, BoardFormat.encode(board));
        return new User(game);
    }

    Board board() {
        return game.scene(BoardScene.class).board();
    }

    void wakeOn(int dayOfJanuary) {
        game.setDateTime(OffsetDateTime.parse(Examples.day(dayOfJanuary) + "T00:00+08:00"));
        settle();
    }

    /** Taps the last place that has these words, after scrolling to it. */
    User tap(String words) {
        List<Node> found = shown(Node.class);
        found.removeIf(node -> !words.equals(wordsOf(node)));
        assertThat(found).as("\"%s\" among %s", words, reads()).isNotEmpty();
        Node target = found.get(found.size() - 1);
        for (Node above = target; above != null; above = above.getParent()) {
            if (above instanceof ScrollView view) {
                view.scrollIntoView(target);
                settle();
            }
        }
        game.tap(target);
        settle();
        return this;
    }

    User fill(String placeholder, String text) {
        tap(placeholder);
        game.type(text);
        settle();
        return this;
    }

    User press(Key... keys) {
        for (Key key : keys) {
            game.press(key);
            settle();
        }
        return this;
    }

    List<String> reads() {
        return shown(Label.class).stream().map(Label::getText).toList();
    }

    List<String> toasts() {
        return game.director().overlay().getDescendants(Toast.class).stream()
                .map(Toast::getText)
                .toList();
    }

    /** Returns the first words on the control that has the focus. */
    String focus() {
        Control focused = Ui.current().getFocused();
        return focused instanceof TextBox<?> box
                ? box.getPlaceholder()
                : focused.getDescendants(Label.class).get(0).getText();
    }

    void settle() {
        game.step(8, 0.1);
    }

    /** Lists the nodes of a type that are in front, in reading order. */
    private <T extends Node> List<T> shown(Class<T> type) {
        Scene scene = game.scene(Scene.class);
        List<T> found = new ArrayList<>();
        collect(scene.getChild(scene.getChildCount() - 1), type, found);
        return found;
    }

    private static <T extends Node> void collect(Node node, Class<T> type, List<T> found) {
        if (node.isVisible()) {
            if (type.isInstance(node)) {
                found.add(type.cast(node));
            }
            node.getChildren().forEach(child -> collect(child, type, found));
        }
    }

    private static String wordsOf(Node node) {
        if (node instanceof TextBox<?> box) {
            return box.getText().isEmpty() ? box.getPlaceholder() : box.getText();
        }
        return node instanceof Label label ? label.getText() : "";
    }
}
