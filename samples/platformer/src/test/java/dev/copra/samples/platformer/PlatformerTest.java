package dev.copra.samples.platformer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.GamepadButton;
import dev.copra.input.Key;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import dev.copra.testkit.TestGamepad;
import dev.copra.ui.Toggle;
import java.util.Objects;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class PlatformerTest {
    private TestGame game;
    private Player player;

    @BeforeEach
    void takeGame(TestGame given) {
        game = given;
        player = new Player(given);
    }

    @Test
    void aFinishedLevelOpensTheNextAndOutlastsARestart() {
        player.begin();
        assertThat(game.audibleMusic()).isEqualTo("sounds/beach.ogg");
        player.finishLevel(player.keyboard());
        Score score = player.world().score();
        Score saved = Objects.requireNonNull(Progress.best(Level.BEACH));
        assertThat(saved.coins()).isEqualTo(score.coins()).isGreaterThan(10);
        assertThat(player.shownText()).contains(saved.summary());

        game.start(new Platformer());
        player.accept();
        assertThat(player.shownText()).contains(saved.summary()).containsOnlyOnce("Locked");
        player.accept();
        assertThat(player.shownText()).contains("Sunset Cliffs");
        assertThat(game.audibleMusic()).isEqualTo("sounds/cliffs.ogg");
        assertThat(game.warnings()).isEmpty();
    }

    @Test
    void theLastLevelCanBeFinishedWithAGamepadAndLeadsToTheEnding() {
        player.begin(Level.PEAK);
        player.finishLevel(player.gamepad());
        game.resize(96, 54); // The transition to the ending needs real drawing, which is slow without a GPU.
        player.accept();

        assertThat(player.shownText()).contains("You found " + Progress.totalStars() + " of 9 stars.");
    }

    @Test
    void theSecondLevelCanBeFinishedByTouch() {
        player.begin(Level.CLIFFS);
        player.finishLevel(player.thumbs());

        assertThat(Progress.isOpen(Level.PEAK)).isTrue();
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void everyLevelHasItsStars(Level level) {
        player.begin(level);

        assertThat(player.shown(Pickup.class).filter(pickup -> "star".equals(pickup.getName())))
                .hasSize(Score.STARS_IN_A_LEVEL);
    }

    @Test
    void aWorseRunTakesNothingAway() {
        game.start(new Platformer());
        Progress.finish(Level.BEACH, new Score(3, 10, 50));
        Progress.finish(Level.BEACH, new Score(1, 20, 65));

        assertThat(Progress.best(Level.BEACH)).isEqualTo(new Score(3, 20, 50));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ESCAPE", "P", "BACK", "gamepad", "focus"})
    void aPauseHoldsTheHeroInMidAir(String cause) {
        player.begin();
        TestGamepad pad = game.connectGamepad();
        Hero hero = player.world().hero;
        game.keyDown(Key.SPACE);
        game.step(8);
        Runnable toggle = switch (cause) {
            case "gamepad" -> () -> pad.press(GamepadButton.START);
            case "focus" ->
                () -> {
                    game.gainFocus();
                    player.tap("Resume");
                };
            default -> () -> game.press(Key.valueOf(cause));
        };
        (cause.equals("focus") ? (Runnable) game::loseFocus : toggle).run();
        game.step(2);
        float height = hero.getY();
        game.advance(1);
        assertThat(hero.getY()).isEqualTo(height);
        assertThat(player.shownText()).contains("Resume");

        toggle.run();
        game.advance(1);
        assertThat(hero.getY()).isLessThan(height);
    }

    @Test
    void thePauseMenuLeadsBackToTheTitle() {
        player.begin();
        player.tap("II");
        player.tap("Choose a trail");
        game.press(Key.BACK);
        game.advance(Player.TRANSITION);

        assertThat(game.director().getRunningScene()).isInstanceOf(TitleScene.class);
        assertThat(game.audibleMusic()).isEqualTo("sounds/title.ogg");
    }

    @Test
    void silencingTheMusicIsRemembered() {
        player.begin();
        player.tap("II");
        game.tap(player.shown(Toggle.class).findFirst().orElseThrow());
        game.step();

        game.start(new Platformer());
        assertThat(game.director().audio().music().isMuted()).isTrue();
        assertThat(game.director().audio().effects().isMuted()).isFalse();
    }
}
