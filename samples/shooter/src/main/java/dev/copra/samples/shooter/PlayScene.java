package dev.copra.samples.shooter;

import dev.copra.input.GamepadButton;
import dev.copra.input.GamepadDisconnected;
import dev.copra.input.InputAction;
import dev.copra.input.Key;
import dev.copra.input.MouseButton;
import dev.copra.nodes.Label;
import dev.copra.scene.AppEvent;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;
import dev.copra.transitions.Transitions;
import dev.copra.ui.Button;
import dev.copra.ui.Dialog;
import dev.copra.ui.Text;

/** One flight: the battle, its display, and the dialogs for a pause and for the end. */
final class PlayScene extends Scene {
    static final String BEST = "best";

    private final Director director = getDirector();
    private final InputAction bomb =
            director.inputs().define("bomb", Key.SPACE, MouseButton.RIGHT, GamepadButton.SOUTH);
    private final InputAction pause =
            director.inputs().define("pause", Key.ESCAPE, Key.P, Key.BACK, GamepadButton.START);
    private final int best = director.saves().getInt(BEST, 0);
    private final Battle battle = addChild(new Battle());
    private final Dialog menu = new Dialog("Paused", "The sky can wait.")
            .addButton("Quit", this::quit)
            .addButton("Resume", Button.PRIMARY, () -> {})
            .letThrough(pause)
            .onClose(() -> setPaused(false));

    PlayScene() {
        Hud hud = addChild(new Hud(battle, bomb, this::pauseGame));
        battle.runAction(new Mission(battle, hud).script());
        director.audio().music().loop("sounds/flight.ogg");

        onInputAction(bomb, battle::bomb);
        onInputAction(pause, () -> {
            if (menu.isOpen()) {
                menu.close();
            } else {
                pauseGame();
            }
        });
        on(AppEvent.class, event -> {
            if (event == AppEvent.FOCUS_LOST) {
                pauseGame();
            }
        });
        on(GamepadDisconnected.class, lost -> pauseGame());
        on(Battle.Ended.class, this::showResult);
    }

    Battle battle() {
        return battle;
    }

    private void pauseGame() {
        if (!menu.isOpen() && !battle.isOver()) {
            saveBest(); // The player may never come back.
            setPaused(true);
            menu.open(this);
        }
    }

    private void setPaused(boolean paused) {
        battle.setTreePaused(paused);
        if (paused) {
            director.audio().effects().pause();
        } else {
            director.audio().effects().resume();
        }
    }

    private void showResult(Battle.Ended result) {
        saveBest();
        if (result.won()) {
            director.audio().play("sounds/victory.wav");
        }
        Label score = Art.label(Integer.toString(battle.score()), 64);
        score.setTextColor(Art.GOLD);
        new Dialog(
                        result.won() ? "Victory!" : "Game over",
                        score,
                        new Text(battle.score() > best ? "A new best score!" : "Best: " + best))
                .addButton("Quit", this::quit)
                .addButton(
                        "Fly again",
                        Button.PRIMARY,
                        () -> director.replaceScene(new PlayScene(), Transitions.fade(0.5f)))
                .setDismissible(false)
                .open(this);
    }

    private void saveBest() {
        director.saves().putInt(BEST, Math.max(best, battle.score()));
    }

    private void quit() {
        director.replaceScene(new TitleScene(), Transitions.fade(0.5f));
    }
}
