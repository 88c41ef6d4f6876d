package dev.copra.samples.flyer;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.desktop.Desktop;
import dev.copra.scene.Director;

/**
 * The real game, printing what is on the screen whenever that changes. Until the first point, it holds the clock each
 * time the bird needs a flap, so that a test can play from another process however busy the machine is.
 */
final class WatchedFlyer implements Application {
    private final Flyer game = new Flyer();
    private String reported = "";
    private float heldClimbRate;

    public static void main(String[] args) {
        Desktop.run(new WatchedFlyer(), args);
    }

    @Override
    public GameConfig config() {
        return game.config().withWindowSize(480, 270); // Half size, since there may be no GPU to draw it.
    }

    @Override
    public void didFinishLaunching(Director director) {
        game.didFinishLaunching(director);
        director.setMaxDeltaTime(1 / 30f);
        director.afterDraw().connect(() -> {
            String screen = director.isInTransition() ? "fading" : watch(director);
            if (!screen.equals(reported)) {
                reported = screen;
                System.out.println("screen " + screen);
            }
        });
    }

    private String watch(Director director) {
        if (!(director.getRunningScene() instanceof PlayScene play)) {
            return "TITLE best " + BestScore.get();
        }
        Flight flight = play.flight();
        if (director.isPaused()) {
            if (flight.climbRate() != heldClimbRate) {
                director.resume();
            }
        } else if (play.state() == PlayScene.State.FLYING && flight.score() == 0 && Autopilot.wantsToFlap(flight)) {
            heldClimbRate = flight.climbRate();
            director.pause();
        }
        return director.isPaused() ? "needs a flap" : play.state() + " score " + flight.score();
    }
}
