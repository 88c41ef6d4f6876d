package dev.copra.bench.gdx;

import com.badlogic.gdx.Input;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.copra.bench.api.Contender;
import dev.copra.bench.api.Scenario;
import dev.copra.bench.api.StubDriver;
import dev.copra.bench.data.Taps;
import org.jspecify.annotations.Nullable;

/** Hosts a scenario on scene2d. */
public final class StageContender implements Contender {
    private final Stage stage;
    private final Game game;
    private final @Nullable Taps taps;

    /** With no stub it draws on the current GL context. */
    public StageContender(Scenario scenario, @Nullable StubDriver stub) {
        GdxHost.install(stub);
        stage = new Stage();
        stage.setActionsRequestRendering(false);
        game = StageScene.build(scenario, stage);
        taps = scenario.kind().isTouch() ? new Taps(scenario) : null;
        redraw();
    }

    @Override
    public void step(float dt) {
        if (taps == null) {
            game.step(dt);
            stage.act(dt);
            redraw();
        } else {
            taps.aim();
            stage.touchDown(taps.pixelX(), taps.pixelY(), 0, Input.Buttons.LEFT);
            stage.touchUp(taps.pixelX(), taps.pixelY(), 0, Input.Buttons.LEFT);
        }
    }

    @Override
    public void redraw() {
        ScreenUtils.clear(0, 0, 0, 1);
        stage.draw();
    }

    @Override
    public void hideText() {
        for (Actor actor : stage.getActors()) {
            if (actor instanceof Label) {
                actor.setVisible(false);
            }
        }
    }

    @Override
    public void close() {
        stage.dispose();
    }
}
