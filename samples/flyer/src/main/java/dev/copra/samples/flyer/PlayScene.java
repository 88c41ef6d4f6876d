package dev.copra.samples.flyer;

import static dev.copra.actions.Actions.fadeTo;
import static dev.copra.actions.Actions.scaleTo;

import dev.copra.input.Key;
import dev.copra.math.Ease;
import dev.copra.math.Rect;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.TapButton;
import dev.copra.scene.AppEvent;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;

/** One flight: turns input into flaps, and what happens to the bird into sights and sounds. */
final class PlayScene extends Screen {
    enum State {
        /** The bird hovers until the next flap: at the start, and after a pause, to give the player time. */
        READY,
        FLYING,
        PAUSED,
        /** The flight is lost, and input is ignored so that a late flap does not dismiss the results. */
        CRASHED,
        OVER
    }

    private static final int SHADE_OPACITY = 105;

    private final int formerBest = BestScore.get();
    private final Flight flight = new Flight(new Course(Director.current().random()));
    private final World world = addChild(new World(flight));
    private final ColorRect shade = addChild(new ColorRect(1, 1, Art.DUSK));
    private final Digits score = addChild(new Digits(0));
    private final TapButton pauseButton = addChild(Icon.PAUSE.button(56, this::togglePause));
    private final Node getReady = menus.addChild(new Node());
    private final PauseMenu pauseMenu = menus.addChild(new PauseMenu(this::togglePause, this::goHome));
    private State state = State.READY;

    PlayScene() {
        getReady.addChild(new Sprite("get-ready.png")).setY(125);
        getReady.addChild(new Hint("Tap or press Space to flap")).setY(-232);
        enter(State.READY);

        // A flap cannot wait for the finger to lift, as a tap does.
        onTouch(touch -> {
            flap();
            return true;
        });
        onKey(Key.SPACE, this::pressSpace);
        onKey(Key.P, this::togglePause);
        onKey(Key.ESCAPE, this::togglePause);
        onKey(Key.BACK, this::goBack);
        on(AppEvent.class, event -> {
            if (state == State.FLYING && (event == AppEvent.FOCUS_LOST || event == AppEvent.ENTERED_BACKGROUND)) {
                enter(State.PAUSED);
            }
        });
        scheduleUpdate();
    }

    State state() {
        return state;
    }

    Flight flight() {
        return flight;
    }

    @Override
    void layOut(float width, Rect safe) {
        world.layOut(width);
        pauseButton.setPosition(safe.x() + CORNER_INSET, safe.top() - CORNER_INSET);
        score.setPosition(safe.centerX(), safe.top() - 50);
        shade.setContentSize(width, Flyer.HEIGHT);
    }

    @Override
    protected void update(float dt) {
        if (state == State.PAUSED) {
            return;
        }
        if (state != State.READY && !flight.isInSea()) {
            fly(dt);
        }
        world.follow(dt);
    }

    private void fly(float dt) {
        flight.advance(dt);
        if (flight.score() > score.value()) {
            addPoint();
        }
        if (state == State.FLYING && flight.hasCrashed()) {
            enter(State.CRASHED);
            Director.current().device().vibrate(0.08f);
            if (!flight.isInSea()) {
                Sound.BUMP.play();
                world.showCrash();
            }
        }
        if (flight.isInSea()) {
            Sound.SPLASH.play();
            world.showSplash();
            scheduleOnce(0.7f, this::showResults);
        }
    }

    private void addPoint() {
        // Saved at once, so that a record survives leaving in mid-flight.
        BestScore.offer(flight.score());
        Sound.POINT.play();
        score.setValue(flight.score());
        score.setScale(1.4f);
        score.runAction(scaleTo(0.3f, 1).ease(Ease.BACK_OUT));
        score.addChild(Burst.sparkles(60), -1);
    }

    private void showResults() {
        enter(State.OVER);
        menus.addChild(new Results(flight.score(), formerBest, this::playAgain, this::goHome));
    }

    private void flap() {
        if (state == State.READY) {
            enter(State.FLYING);
        }
        if (state == State.FLYING) {
            flight.flap();
            world.showFlap();
            Sound.FLAP.play();
        }
    }

    private void pressSpace() {
        switch (state) {
            case PAUSED -> togglePause();
            case OVER -> playAgain();
            default -> flap();
        }
    }

    private void goBack() {
        if (state == State.PAUSED || state == State.OVER) {
            goHome();
        } else {
            togglePause();
        }
    }

    private void togglePause() {
        if (state == State.PAUSED) {
            enter(State.READY);
        } else if (state == State.READY || state == State.FLYING) {
            enter(State.PAUSED);
        }
    }

    /** The one place that decides what each state shows. */
    private void enter(State next) {
        state = next;
        world.setTreePaused(next == State.PAUSED);
        getReady.setVisible(next == State.READY);
        pauseMenu.setVisible(next == State.PAUSED);
        pauseButton.setVisible(next == State.READY || next == State.FLYING);
        score.setVisible(next != State.OVER);
        shade.setOpacity(next == State.PAUSED ? SHADE_OPACITY : 0);
        if (next == State.OVER) {
            shade.runAction(fadeTo(0.35f, SHADE_OPACITY));
        }
    }

    private void playAgain() {
        goTo(new PlayScene());
    }

    private void goHome() {
        goTo(new TitleScene());
    }
}
