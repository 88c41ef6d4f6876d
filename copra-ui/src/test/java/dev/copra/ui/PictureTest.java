package dev.copra.ui;

import dev.copra.app.Application;
import dev.copra.graphics.SpriteFrame;
import dev.copra.input.GamepadButton;
import dev.copra.input.InputAction;
import dev.copra.input.InputMap;
import dev.copra.input.Key;
import dev.copra.math.Color;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every widget, in its states, on an ordinary screen and on one twice as fine. */
@CopraTest
class PictureTest {
    private static final int WIDTH = 720;
    private static final int HEIGHT = 440;
    private static final Runnable NOTHING = () -> {};

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void widgets(int scale, TestGame game) {
        start(game, scale);
        Box forms = Bench.show(game, new Row(form(), form().setEnabled(false)).setGap(24));
        List<Button> buttons = forms.getDescendants(Button.class);
        Bench.hover(game, buttons.get(0));
        buttons.get(1).requestFocus();
        game.press(Key.DOWN);
        game.step();
        game.screenshot().assertMatches("dark-" + scale + "x");

        useTheme(game, Theme.light());
        Bench.down(game, buttons.get(1));
        game.screenshot().assertMatches("light-" + scale + "x");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void dialogAndToast(int scale, TestGame game) {
        Scene scene = start(game, scale);
        Bench.show(game, form());
        new Dialog("Delete this save?", "Three islands and 120 coconuts will be lost. This cannot be undone.")
                .addButton("Keep it")
                .addButton("Delete", Button.DANGER, NOTHING)
                .open(scene);
        Toast.show("Game saved");
        game.advance(0.3);
        game.screenshot().assertMatches("dialog-" + scale + "x");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void menuAndImages(int scale, TestGame game) {
        start(game, scale);
        var images = new Column();
        for (Image.Fit fit : Image.Fit.values()) {
            images.addChild(new Image(disc(game)).setFit(fit).setFixedSize(140, 70));
        }
        MenuItem picture = MenuItem.of(new Sprite(disc(game)), NOTHING);
        MenuItem locked = MenuItem.of(new Sprite(disc(game)), NOTHING);
        MenuItem load = MenuItem.label("Continue", NOTHING);
        var menu =
                new Menu(MenuItem.label("Play", NOTHING), load, MenuItem.toggle(i -> {}, "On", "Off"), picture, locked);
        load.setEnabled(false);
        locked.setEnabled(false);
        Bench.show(game, new Row(menu.alignInColumns(1, 1, 1, 2), images).setGap(80));
        game.press(Key.DOWN);
        game.advance(0.2);
        game.screenshot().assertMatches("menu-" + scale + "x");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void gameControls(int scale, TestGame game) {
        Scene scene = start(game, scale);
        game.director().setClearColor(Color.rgb(0x3E8FB8));
        InputMap inputs = game.director().inputs();
        InputAction jump = inputs.define("jump", Key.SPACE, GamepadButton.SOUTH);
        InputAction fire = inputs.define("fire", Key.X);
        var bindings = new Grid(3);
        for (InputAction action : List.of(jump, fire)) {
            bindings.addChild(new Text(action.name()));
            bindings.addChild(BindingButton.forKeyboard(action));
            bindings.addChild(BindingButton.forGamepad(action));
        }
        Screen screen = scene.addChild(new Screen());
        screen.add(new Panel(bindings), Anchor.TOP);
        screen.add(new Joystick(inputs.defineDirections("idle")), Anchor.BOTTOM_LEFT);
        Joystick stick = screen.add(new Joystick(inputs.defineDirections("move")), Anchor.BOTTOM);
        var held = new ActionButton(jump, "Jump");
        screen.add(new Row(new ActionButton(fire, "Fire"), held), Anchor.BOTTOM_RIGHT);
        game.step();
        Swipes.pull(game, stick, 40, 30);
        game.touchDown(1, Bench.along(held, 0.5f).x(), Bench.along(held, 0.5f).y());
        game.step();
        game.screenshot().assertMatches("controls-" + scale + "x");
    }

    static Widget form() {
        return new Panel(
                        new Row(Text.title("Settings").grow(), Text.caption("A caption")),
                        new Row(new Toggle("On", true), new Spacer(), new Toggle("Off", false)),
                        new Row(new CheckBox("Ticked", true).grow(), new CheckBox("Empty", false)),
                        RadioGroup.inRow(List.of("Easy", "Hard")),
                        new Row(new Text("Volume"), new Slider(0.6f).grow()),
                        new ProgressBar(0.35f),
                        new Row(
                                new Button("Cancel", NOTHING).grow(),
                                Button.primary("Save", NOTHING).grow()))
                .setFixedWidth(320);
    }

    private static Scene start(TestGame game, int scale) {
        game.start(Application.of("Widgets", WIDTH, HEIGHT, Scene::new));
        game.resize(WIDTH * scale, HEIGHT * scale, scale);
        useTheme(game, Theme.dark());
        return game.director().getRunningScene();
    }

    private static void useTheme(TestGame game, Theme theme) {
        Ui.current().setTheme(theme);
        game.director().setClearColor(theme.palette().background());
        game.step();
    }

    /** Returns a yellow disc on a blue square, whose shape shows how it has been fitted. */
    private static SpriteFrame disc(TestGame game) {
        int[] argb = new int[64 * 64];
        Arrays.setAll(argb, i -> Math.hypot(i % 64 - 31.5, i / 64 - 31.5) < 24 ? 0xFFFFD25E : 0xFF4DB5F0);
        return game.director().textures().create("disc", 64, 64, argb).frame();
    }
}
