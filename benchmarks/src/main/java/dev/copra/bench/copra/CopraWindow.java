package dev.copra.bench.copra;

import dev.copra.app.Application;
import dev.copra.bench.api.Contender;
import dev.copra.bench.api.Pacing;
import dev.copra.bench.api.Probe;
import dev.copra.desktop.Desktop;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import org.lwjgl.opengl.GL11C;

/** A Copra game of one sprite in a real window. Its argument is {@code startup} or {@code pacing}. */
public final class CopraWindow {
    private CopraWindow() {}

    public static void main(String[] args) {
        if (args[0].equals("startup")) {
            Desktop.run(
                    Application.of("Start-up", Contender.WIDTH, Contender.HEIGHT, CopraWindow::startup),
                    "--frames",
                    "1");
        } else {
            Desktop.run(Application.of("Pacing", Pacing.WINDOW_SIZE, Pacing.WINDOW_SIZE, CopraWindow::pacing));
        }
    }

    private static Scene startup() {
        Director.current().afterDraw().connect(() -> {
            GL11C.glFinish();
            System.out.println(Probe.RESULT);
        });
        return oneSprite();
    }

    private static Scene pacing() {
        var pacing = new Pacing();
        Director director = Director.current();
        director.setFrameInterval(1.0 / Pacing.HERTZ);
        director.beforeUpdate().connect(pacing::frameStarted);
        director.afterDraw().connect(() -> {
            if (pacing.frameEnded()) {
                director.end();
            }
        });
        return oneSprite();
    }

    private static Scene oneSprite() {
        var scene = new Scene();
        scene.addChild(new Sprite(new CopraArt(1).of(0))).setPosition(4, 4);
        return scene;
    }
}
