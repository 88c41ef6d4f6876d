package dev.copra.bench.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.copra.bench.api.Contender;
import dev.copra.bench.api.Pacing;
import dev.copra.bench.api.Probe;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A scene2d game of one sprite in a real window. Its argument is {@code startup} or {@code pacing}. */
public final class GdxWindow extends ApplicationAdapter {
    private final @Nullable Pacing pacing;
    private @Nullable Stage stage;

    private GdxWindow(@Nullable Pacing pacing) {
        this.pacing = pacing;
    }

    public static void main(String[] args) {
        boolean startup = args[0].equals("startup");
        var config = new Lwjgl3ApplicationConfiguration();
        config.setWindowedMode(
                startup ? Contender.WIDTH : Pacing.WINDOW_SIZE, startup ? Contender.HEIGHT : Pacing.WINDOW_SIZE);
        config.setForegroundFPS(Pacing.HERTZ);
        // Copra opens no audio device until there is a sound to play.
        config.disableAudio(true);
        new Lwjgl3Application(new GdxWindow(startup ? null : new Pacing()), config);
    }

    @Override
    public void create() {
        stage = new Stage();
        stage.addActor(new Image(new GdxArt(1).drawable(0)));
    }

    @Override
    public void render() {
        if (pacing == null) {
            draw();
            Gdx.gl.glFinish();
            System.out.println(Probe.RESULT);
            Gdx.app.exit();
        } else {
            pacing.frameStarted();
            draw();
            if (pacing.frameEnded()) {
                Gdx.app.exit();
            }
        }
    }

    private void draw() {
        ScreenUtils.clear(0, 0, 0, 1);
        Objects.requireNonNull(stage).act();
        stage.draw();
    }
}
