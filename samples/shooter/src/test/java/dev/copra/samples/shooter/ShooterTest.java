package dev.copra.samples.shooter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.GamepadButton;
import dev.copra.input.Key;
import dev.copra.input.MouseButton;
import dev.copra.math.Vec2;
import dev.copra.nodes.Label;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import dev.copra.ui.ActionButton;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@CopraTest
class ShooterTest {
    private TestGame game;

    @BeforeEach
    void start(TestGame testGame) {
        game = testGame;
        game.start(new Shooter());
    }

    @Test
    void aPilotWhoDodgesBeatsTheBossAndTheBestScoreIsKept() {
        Battle battle = takeOff();
        Pilot pilot = new Pilot(game);

        pilot.flyUntil(() -> battle.bossStrength() > 0);
        assertThat(battle.player().guns()).isGreaterThan(2);
        assertThat(game.audibleMusic()).isEqualTo("sounds/boss.ogg");
        pilot.flyUntil(battle::isOver);
        game.advance(5);
        assertThat(texts()).contains("Victory!", "A new best score!");

        game.start(new Shooter());
        assertThat(texts()).contains("Best: " + battle.score());
    }

    @Test
    void aPilotWhoSleepsIsShotDownAndCanFlyAgain() {
        game.director().saves().putInt(PlayScene.BEST, 90_000);
        Battle battle = takeOff();

        game.stepUntil(battle::isOver, 60 * 120);
        game.advance(3);
        assertThat(texts()).contains("Game over", "Best: 90000");
        assertThat(game.audibleSounds()).isEmpty();
        assertThat(game.director().saves().getInt(PlayScene.BEST, 0)).isEqualTo(90_000);

        game.press(Key.ENTER);
        game.advance(1);
        assertThat(game.scene(PlayScene.class).battle().player().hearts()).isEqualTo(Player.MOST_HEARTS);
    }

    @Test
    void aDragMovesThePlaneAsFarAndKeysStopItAtTheEdge() {
        Player player = takeOff().player();
        Vec2 start = player.getPosition();

        game.touchDown(0, 100, 400);
        game.touchMove(0, 160, 430);
        game.touchUp(0, 160, 430);
        assertThat(player.getPosition().distanceTo(start.plus(new Vec2(60, 30))))
                .isLessThan(0.01f);

        game.keyDown(Key.LEFT);
        game.advance(1.5);
        assertThat(player.getX()).isEqualTo(30);
    }

    @Test
    void eachControlDropsABombWhileThereAreAny() {
        Battle battle = takeOff();
        battle.player().collect(Pickup.Kind.BOMB);
        Enemy first = battle.launch(Enemy.Kind.FIGHTER, Pickup.Kind.STAR, 60, 700);

        game.press(Key.SPACE);
        game.tap(game.scene(PlayScene.class).getDescendants(ActionButton.class).get(0));
        game.step();
        assertThat(first.isRunning()).isFalse();
        assertThat(battle.player().bombs()).isEqualTo(1);
        game.mouseDown(MouseButton.RIGHT, 200, 500);
        game.mouseUp(MouseButton.RIGHT, 200, 500);
        assertThat(battle.player().bombs()).isZero();

        Enemy second = battle.launch(Enemy.Kind.FIGHTER, Pickup.Kind.STAR, 60, 700);
        game.connectGamepad().press(GamepadButton.SOUTH);
        assertThat(second.strength()).isEqualTo(1);
    }

    @Test
    void losingTheFocusHoldsTheBattleUntilThePauseKey() {
        Battle battle = takeOff();
        game.advance(1.5);
        Enemy scout = battle.getDescendants(Enemy.class).get(0);
        float y = scout.getY();

        game.loseFocus();
        game.gainFocus();
        game.advance(1);
        assertThat(texts()).contains("Paused");
        assertThat(scout.getY()).isEqualTo(y);
        assertThat(game.audibleSounds()).hasSize(1);

        game.press(Key.P);
        game.advance(0.3);
        assertThat(scout.getY()).isLessThan(y);
    }

    @Test
    void quittingHalfWayKeepsTheBestScore() {
        Battle battle = takeOff();
        game.stepUntil(() -> battle.score() > 0, 600);

        game.press(Key.ESCAPE);
        game.advance(0.5);
        game.press(Key.LEFT);
        game.press(Key.ENTER);
        game.advance(1);

        assertThat(texts()).contains("Take off", "Best: " + battle.score());
    }

    @Test
    void aHailOfBulletsAllocatesNothing() {
        Battle battle = takeOff();
        battle.stopAllActions();
        Enemy boss = battle.launch(Enemy.Kind.BOSS, Pickup.Kind.STAR, 270, 700);
        game.advance(3);
        float strength = boss.strength();

        assertThat(game.steadyAllocation(60)).isZero();
        assertThat(battle.isOver()).isFalse();
        assertThat(boss.strength()).isLessThan(strength);
    }

    @Test
    void theTitleLooksAsItShould() {
        game.advance(1);
        game.screenshot().assertMatches("title");
    }

    @Test
    void theBossFightLooksAsItShould() {
        game.advance(1);
        Battle battle = takeOff();
        battle.stopAllActions();
        for (int i = 0; i < 2; i++) {
            battle.player().collect(Pickup.Kind.POWER);
        }
        battle.launch(Enemy.Kind.BOSS, Pickup.Kind.STAR, 290, 690);
        game.advance(2.6);
        battle.launch(Enemy.Kind.FIGHTER, Pickup.Kind.STAR, 80, 470);
        battle.launch(Enemy.Kind.FIGHTER, Pickup.Kind.POWER, 440, 400).damage(100);
        game.advance(0.3);
        game.screenshot().assertMatches("boss");
    }

    private Battle takeOff() {
        game.press(Key.ENTER);
        game.advance(0.6);
        return game.scene(PlayScene.class).battle();
    }

    private List<String> texts() {
        return game.scene(Scene.class).getDescendants(Label.class).stream()
                .map(Label::getText)
                .toList();
    }
}
