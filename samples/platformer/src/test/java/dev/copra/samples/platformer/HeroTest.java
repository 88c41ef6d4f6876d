package dev.copra.samples.platformer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.input.Key;
import dev.copra.math.Vec2;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How the hero moves and what it meets, at known places on the beach. */
@CopraTest
class HeroTest {
    private static final float TILE = 48;

    private TestGame game;
    private Player player;
    private Hero hero;

    @BeforeEach
    void begin(TestGame given) {
        game = given;
        player = new Player(given);
        player.begin();
        hero = player.world().hero;
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144})
    void aHeldJumpClearsThreeTilesAndATapAboutOne(int framesPerSecond) {
        game.keyDown(Key.SPACE);
        assertThat(highestRise(framesPerSecond)).isBetween(3.2f, 3.6f);
        game.keyUp(Key.SPACE);
        game.press(Key.SPACE);
        assertThat(highestRise(framesPerSecond)).isBetween(0.8f, 1.5f);
    }

    @ParameterizedTest
    @CsvSource({"4, true", "9, false"})
    void aJumpWorksJustAfterALedge(int framesLate, boolean jumps) {
        dropAt(44, 3);
        game.step(5);
        game.keyDown(Key.RIGHT);
        game.stepUntil(() -> !hero.body.isOnGround(), 60);
        game.step(framesLate);
        game.keyDown(Key.SPACE);
        game.step(2);

        assertThat(hero.body.getVelocityY() > 0).isEqualTo(jumps);
    }

    @ParameterizedTest
    @CsvSource({"4, true", "7, false"})
    void aJumpIsRememberedJustBeforeALanding(float heightAtPress, boolean jumps) {
        dropAt(3, 8);
        game.stepUntil(() -> hero.getY() < heightAtPress * TILE, 60);
        game.keyDown(Key.SPACE);
        game.step(30);

        assertThat(game.playedSounds().contains("sounds/jump.wav")).isEqualTo(jumps);
    }

    @Test
    void aPlankIsPassedFromBelowStoodOnAndDroppedThrough() {
        dropAt(38.5f, 3);
        game.step(5);
        game.keyDown(Key.SPACE);
        game.advance(1);
        assertThat(hero.getY()).isCloseTo(5 * TILE, within(1f));

        game.keyUp(Key.SPACE);
        game.keyDown(Key.DOWN);
        game.press(Key.SPACE);
        game.advance(1);
        assertThat(hero.getY()).isCloseTo(3 * TILE, within(1f));
    }

    @ParameterizedTest
    @CsvSource({"41.5, sounds/hurt.wav", "32, sounds/splash.wav"})
    void spikesAndTheSeaSendTheHeroBackToTheLastFlag(float column, String sound) {
        dropAt(35, 3);
        game.step(5);
        dropAt(column, 4);
        game.advance(2);

        assertThat(game.playedSounds()).containsSubsequence("sounds/checkpoint.wav", sound);
        assertThat(hero.getPosition().distanceTo(new Vec2(35 * TILE, 3 * TILE))).isLessThan(1);
    }

    @ParameterizedTest
    @CsvSource({"0, 1.2, sounds/stomp.wav", "-1, 0, sounds/hurt.wav"})
    void aCrabLosesFromAboveAndWinsFromTheSide(float across, float above, String sound) {
        Enemy crab = player.shown(Enemy.class).findFirst().orElseThrow();
        dropAt(crab.getX() / TILE + across, 3 + above);
        game.advance(0.5);

        assertThat(game.playedSounds()).contains(sound);
        assertThat(crab.body.isEnabled()).isNotEqualTo(hero.isControlled());
    }

    @Test
    void aMushroomThrowsTheHeroToAStar() {
        dropAt(61, 5);
        game.stepUntil(() -> hero.body.getVelocityY() > 0, 60);
        game.keyDown(Key.RIGHT);
        game.advance(1.5);

        assertThat(player.world().score().stars()).isEqualTo(1);
    }

    private void dropAt(float column, float height) {
        hero.setPosition(column * TILE, height * TILE);
    }

    /** Returns how many tiles the hero rises over the next second. */
    private float highestRise(int framesPerSecond) {
        float start = hero.getY();
        float highest = start;
        for (int frame = 0; frame < framesPerSecond; frame++) {
            game.step(1, 1.0 / framesPerSecond);
            highest = Math.max(highest, hero.getY());
        }
        return (highest - start) / TILE;
    }
}
