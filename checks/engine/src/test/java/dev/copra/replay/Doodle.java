package dev.copra.replay;

import dev.copra.app.Application;
import dev.copra.assets.AssetException;
import dev.copra.graphics.Texture;
import dev.copra.input.Key;
import dev.copra.math.Color;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.Label;
import dev.copra.saves.SaveProblem;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** A game whose picture depends on everything that can reach a game from outside. */
final class Doodle extends Scene {
    final Label log = addChild(new Label("", 12));
    final ColorRect dot = addChild(new ColorRect(20, 20, Color.RED));
    final List<String> heard = new ArrayList<>();
    int frames;
    private final IntConsumer onFrame;

    Doodle(IntConsumer onFrame) {
        this.onFrame = onFrame;
        Director director = getDirector();
        log.setPosition(100, 20);
        note("visit " + director.saves().getInt("visits", 0));
        director.saves().putInt("visits", director.saves().getInt("visits", 0) + 1);
        onTouch(touch -> {
            dot.setPosition(touch.x() + director.random().nextFloat(), touch.y());
            return true;
        });
        on(SaveProblem.class, problem -> note("unsaved"));
        onKey(Key.S, () -> director.saves().putInt("frame", frames));
        onKey(
                Key.F,
                () -> note("cost " + director.stats().frameMillis() + " "
                        + director.stats().uploadedBytes()));
        onKey(
                Key.B,
                () -> director.assets()
                        .loadInBackground()
                        .add(Texture.TYPE, "later/picture.png")
                        .onFailure(failure -> note("failed at " + frames))
                        .onFinish(() -> note("done at " + frames)));
        onKey(Key.N, () -> {
            try {
                addChild(new Sprite("later/picture.png"));
            } catch (AssetException e) {
                note("refused at " + frames);
            }
        });
        scheduleUpdate();
    }

    static Application game() {
        return game(frame -> {});
    }

    static Application game(IntConsumer onFrame) {
        return Application.of("Doodle", 200, 100, () -> new Doodle(onFrame));
    }

    @Override
    protected void update(float dt) {
        dot.setRotation(dot.getRotation() + 90 * dt);
        onFrame.accept(++frames);
    }

    private void note(String news) {
        heard.add(news);
        log.setText(news);
    }
}
