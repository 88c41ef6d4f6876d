package dev.copra.checks.frozen;

import dev.copra.app.Application;
import dev.copra.assets.AssetException;
import dev.copra.graphics.Texture;
import dev.copra.input.Acceleration;
import dev.copra.input.GamepadAxis;
import dev.copra.input.GamepadConnected;
import dev.copra.input.GamepadDisconnected;
import dev.copra.input.GamepadPressed;
import dev.copra.input.Key;
import dev.copra.input.MouseMoved;
import dev.copra.input.MousePressed;
import dev.copra.input.MouseScrolled;
import dev.copra.input.TextKind;
import dev.copra.input.TextValue;
import dev.copra.math.Color;
import dev.copra.nodes.Label;
import dev.copra.particles.ParticleEffect;
import dev.copra.saves.SaveException;
import dev.copra.scene.AppEvent;
import dev.copra.scene.Director;
import dev.copra.scene.FrameStats;
import dev.copra.scene.FullScreenChanged;
import dev.copra.scene.Node;
import dev.copra.scene.ParticleEmitter;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.scene.ViewChanged;
import java.util.ArrayList;
import java.util.List;

/**
 * The game of the recordings in {@code frozen/replay-1}. It notes all that reaches it, and changes all that a frame's hash
 * takes in. It must go on behaving as it does, since those files are never made again.
 */
final class FrozenGame extends Scene {
    final List<String> heard = new ArrayList<>();

    private final Director director = getDirector();
    private final Label news = addChild(new Label("", 12));
    private final Sprite dot = addChild(new Sprite("dot.png"));
    private int updates;

    private FrozenGame() {
        note("visits " + director.saves().getInt("visits", 0));
        listenToInput();
        listenToCircumstances();
        onKey(Key.A, this::changeLooks);
        onKey(Key.B, this::loadInBackground);
        onKey(Key.C, this::crash);
        onKey(Key.D, this::describeMachine);
        onKey(Key.F, this::showFigures);
        onKey(Key.H, () -> director.audio().play("hum.wav").onFinish(() -> note("hummed")));
        onKey(Key.I, this::importOldValues);
        onKey(Key.L, () -> show("locked.png"));
        onKey(Key.N, () -> show("later/picture.png"));
        onKey(Key.P, director::pause);
        onKey(Key.S, this::save);
        onKey(Key.T, this::takeText);
        scheduleUpdate();
    }

    static Application application() {
        return Application.of("Frozen", 200, 100, FrozenGame::new);
    }

    @Override
    protected void update(float dt) {
        updates++;
        dot.setRotation(dot.getRotation() + 90 * dt);
    }

    private void listenToInput() {
        director.device().setAccelerometerEnabled(true);
        onTouch(touch -> {
            dot.setPosition(touch.x() + director.random().nextFloat(), touch.y());
            note("touch " + touch.x() + " " + touch.y());
            return true;
        });
        on(MouseMoved.class, move -> note("mouse " + move.x() + " " + move.y()));
        on(MousePressed.class, press -> note("click " + press.button().name()));
        on(MouseScrolled.class, wheel -> note("wheel " + wheel.amountX() + " " + wheel.amountY()));
        on(Acceleration.class, tilt -> note("tilt " + tilt.x() + " " + tilt.y() + " " + tilt.z()));
        on(GamepadConnected.class, event -> note("connected " + event.gamepad().name()));
        on(GamepadDisconnected.class, event -> note("disconnected"));
        on(
                GamepadPressed.class,
                press -> note(
                        "pad " + press.button().name() + " " + press.gamepad().axis(GamepadAxis.LEFT_X)));
    }

    private void listenToCircumstances() {
        on(AppEvent.class, event -> note(event.name()));
        on(FullScreenChanged.class, change -> note("full screen " + change.fullScreen()));
        on(ViewChanged.class, change -> note("safe width " + change.safeArea().width()));
    }

    private void changeLooks() {
        dot.setScale(2, 3);
        dot.setColor(Color.RED);
        dot.setOpacity(128);
        dot.setFlippedX(true);
        dot.setZOrder(-1);
        dot.setFrame(dot.getFrame().part(2, 4, 4, 4));
        director.overlay().addChild(new Node()).setVisible(false);
        addChild(new ParticleEmitter(
                        ParticleEffect.builder().rate(0).life(100, 0).build()))
                .burst(5);
    }

    private void loadInBackground() {
        director.assets()
                .loadInBackground()
                .add(Texture.TYPE, "later/picture.png")
                .onFailure(failure -> note("load failed"))
                .onFinish(() -> note("loaded"));
    }

    private void crash() {
        throw new IllegalStateException("C is for crash");
    }

    private void describeMachine() {
        note(director.device().dateTime() + " "
                + director.languages().preferred().get(0));
        note("Y types " + director.inputs().nameOf(Key.Y));
        note("sound locked " + director.audio().isLocked());
        note("keyboard " + director.textEntry().getKeyboardHeight());
    }

    private void showFigures() {
        FrameStats stats = director.stats();
        note("figures " + Math.round(1000 * stats.frameMillis()) + " " + stats.drawCalls() + " "
                + stats.uploadedBytes());
    }

    private void importOldValues() {
        director.saves().importUserDefault("OldFrozen");
        note("coins " + director.saves().getInt("coins", 0));
    }

    private void show(String path) {
        try {
            note(path + " is " + addChild(new Sprite(path)).getWidth() + " wide");
        } catch (AssetException refusal) {
            note(path + " refused");
        }
    }

    private void save() {
        director.saves().putInt("updates", updates);
        try {
            director.saves().flush();
            note("saved");
        } catch (SaveException failure) {
            note("not saved");
        }
    }

    private void takeText() {
        director.textEntry().start(TextKind.TEXT, TextValue.EMPTY, value -> note("text " + value.text()));
    }

    private void note(String what) {
        heard.add(updates + ": " + what);
        news.setText(what);
    }
}
