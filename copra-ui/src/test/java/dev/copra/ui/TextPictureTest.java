package dev.copra.ui;

import dev.copra.app.Application;
import dev.copra.input.GamepadButton;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import dev.copra.testkit.TestGamepad;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How text boxes look, on an ordinary screen and on one with twice the pixels. */
@CopraTest
class TextPictureTest {
    private static final int WIDTH = 560;
    private static final int HEIGHT = 400;

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void everyState(int scale, TestGame game) {
        Scene scene = start(game, scale);
        var composing = new TextField("Hello ");
        var area =
                new TextArea("Text wraps, and scrolls when there is more of it than fits.\nA third line.\nA fourth.");
        var disabled = new TextField("Disabled").setEnabled(false);
        scene.addChild(new Screen(new Panel(
                new Grid(
                        2,
                        new TextField().setPlaceholder("A hint too long for its field"),
                        TextField.password().setText("secret"),
                        composing,
                        disabled,
                        new TextField("שלום עולם"),
                        new TextField("A text too long for its field")),
                area.setPreferredRows(3))));
        game.step();
        composing.requestFocus();
        game.typing().compose("ni hao");
        game.step();
        game.screenshot().assertMatches("text-boxes@" + scale + "x");

        var word = Form.placeOf(area, 19);
        game.touchDown(0, word.x(), word.y());
        game.advance(0.6);
        game.touchUp(0, word.x(), word.y());
        Ui.current().setTheme(Theme.light());
        game.step();
        game.screenshot().assertMatches("text-selection@" + scale + "x");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void theGamepadsKeyboard(int scale, TestGame game) {
        start(game, scale).addChild(new Screen(new Panel(new Text("Your name"), new TextField("Ada"))));
        game.step();
        TestGamepad pad = game.connectGamepad();
        pad.press(GamepadButton.DPAD_DOWN);
        pad.press(GamepadButton.SOUTH);
        game.step(2);
        game.screenshot().assertMatches("text-keyboard@" + scale + "x");
    }

    private static Scene start(TestGame game, int scale) {
        game.start(Application.of("Text", WIDTH, HEIGHT, Scene::new));
        game.resize(WIDTH * scale, HEIGHT * scale, scale);
        game.director().setClearColor(Palette.DARK.background());
        return game.scene(Scene.class);
    }
}
