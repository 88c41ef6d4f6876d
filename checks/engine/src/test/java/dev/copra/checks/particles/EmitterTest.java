package dev.copra.checks.particles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.copra.app.Application;
import dev.copra.math.Color;
import dev.copra.nodes.ColorRect;
import dev.copra.particles.ParticleBuilder;
import dev.copra.particles.ParticleEffect;
import dev.copra.particles.ParticlePresets;
import dev.copra.particles.ParticleShape;
import dev.copra.scene.Node;
import dev.copra.scene.ParticleEmitter;
import dev.copra.scene.ParticleEmitter.PositionType;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class EmitterTest {
    private TestGame game;
    private Scene scene;

    @BeforeEach
    void start(TestGame started) {
        game = started;
        game.start(Application.of("Particles", 200, 200, Scene::new));
        scene = game.scene(Scene.class);
    }

    @Test
    void gravityBendsAThrow() {
        play(one().direction(90, 0).speed(60, 0).gravity(0, -100));
        game.advance(1);

        // Speed is stepped before position, so a second of 60 steps falls by 61/120 of the gravity.
        Spots.assertAt(game, 160, 100 - 100 * 61 / 120.0);
    }

    @Test
    void radialAndTangentialPushesAreMeasuredFromTheEmitter() {
        ParticleEmitter outwards = play(one().direction(270, 0).speed(10, 0).radialAcceleration(80, 0));
        game.advance(1);
        Spots.assertAt(game, 100 - 10 - 80 * 59 / 120.0, 100);

        outwards.removeFromParent();
        play(one().speed(50, 0).tangentialAcceleration(30, 0));
        game.advance(1);
        assertThat(Spots.middle(game).x()).isBetween(110f, 118f);
    }

    @Test
    void theRadiusModeCirclesClockwise() {
        play(one().life(2, 0).startRadius(80, 0).endRadius(40, 0).orbit(90, 0));
        Spots.assertAt(game, 100, 180);

        game.advance(1);
        Spots.assertAt(game, 160, 100);
    }

    @Test
    void sizeColourAndRotationChangeOverALife() {
        play(one().life(2, 0)
                .aspect(0.25f)
                .startSize(40, 0)
                .endSize(200, 0)
                .endRotation(90, 0)
                .startColor(Color.RED)
                .endColor(Color.BLUE));
        game.advance(1);

        Screenshot shot = game.screenshot();
        assertThat(shot.pixel(130, 130).red()).isCloseTo(128, within(2));
        assertThat(shot.pixel(130, 130).blue()).isCloseTo(128, within(2));
        assertThat(List.of(shot.pixel(130, 70), shot.pixel(145, 145))).containsOnly(Color.BLACK);
    }

    @ParameterizedTest
    @CsvSource({"FREE, 100, 100", "RELATIVE, 130, 100", "GROUPED, 130, 140"})
    void thePositionTypeSaysWhatParticlesStayWith(PositionType type, float x, float y) {
        Node parent = scene.addChild(new Node());
        parent.setScale(2);
        ParticleEmitter emitter = parent.addChild(new ParticleEmitter(one().build()));
        emitter.setPositionType(type);
        emitter.setPosition(50, 50);
        game.step();

        parent.setX(30);
        emitter.setY(70);

        Spots.assertAt(game, x, y);
    }

    @ParameterizedTest
    @EnumSource(PositionType.class)
    void turningAndScalingTheEmitterAimsAndResizesTheEffect(PositionType type) {
        ParticleEmitter emitter = scene.addChild(
                new ParticleEmitter(one().speed(30, 0).gravity(24, 0).build()));
        emitter.setPositionType(type);
        emitter.setPosition(100, 100);
        emitter.setRotation(90);
        emitter.setScale(2);
        game.step();
        game.advance(1);

        Spots.assertAt(game, 160, 100 - 48 * 61 / 120.0);
    }

    @Test
    void freeParticlesOutliveTheirEmittersShrinking() {
        ParticleEmitter emitter = play(one().speed(60, 0));
        emitter.setScale(0);
        game.advance(0.5);

        Spots.assertAt(game, 100, 130);
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 60, 144})
    void birthsFollowTheRateAndDurationAtAnyFrameRate(int framesPerSecond) {
        ParticleEmitter emitter = scene.addChild(new ParticleEmitter(
                ParticleEffect.builder().rate(35).duration(1.5f).life(5, 0).build()));
        game.step(framesPerSecond / 2, 1.0 / framesPerSecond);
        assertThat(emitter.getParticleCount()).isEqualTo(17);

        game.step(2 * framesPerSecond, 1.0 / framesPerSecond);
        assertThat(emitter.getParticleCount()).isEqualTo(52);
        assertThat(emitter.isEmitting()).isFalse();
    }

    @Test
    void aFastEmitterLeavesAnUnbrokenTrail() {
        ParticleEmitter emitter =
                play(one().maxParticles(500).rate(6000).duration(1).startSize(4, 0));
        emitter.setX(200);
        game.step();

        Screenshot shot = game.screenshot();
        for (int x = 100; x < 200; x++) {
            assertThat(shot.pixel(x, 100).red()).isGreaterThan(200);
        }
    }

    @Test
    void burstsAddWhatThereIsRoomForAndAFinishedEmitterRemovesItself() {
        var emitter = new ParticleEmitter(
                ParticleEffect.builder().burst(10).maxParticles(25).build());
        emitter.setAutoRemove(true);
        emitter.burst(5);
        scene.addChild(emitter).setPosition(100, 100);
        game.step();
        assertThat(emitter.getParticleCount()).isEqualTo(15);
        emitter.burst(100);
        assertThat(emitter.getParticleCount()).isEqualTo(25);

        game.advance(0.9);
        assertThat(emitter.getParent()).isSameAs(scene);
        game.advance(0.2);
        assertThat(emitter.getParent()).isNull();
    }

    @Test
    void stopsClearsAndStartsAgain() {
        Screenshot empty = game.screenshot();
        ParticleEmitter emitter = play(ParticleEffect.builder().headStart(2));
        assertThat(emitter.getParticleCount()).isGreaterThan(95);

        emitter.stop();
        game.advance(0.5);
        assertThat(emitter.getParticleCount()).isBetween(45, 55);
        game.screenshot();
        emitter.clear();
        assertThat(emitter.isFinished()).isTrue();
        game.screenshot().assertSameAs(empty);

        emitter.start();
        game.step();
        Spots.assertAt(game, 100, 100);
        emitter.stop();
        game.advance(1.1);
        game.screenshot().assertSameAs(empty);
    }

    @Test
    void carriesOnAfterLeavingTheTreeAndAmongScatteredSlots() {
        ParticleEmitter emitter =
                play(ParticlePresets.confetti().toBuilder().speed(60, 40).gravity(0, 0));
        game.advance(0.5);
        Screenshot before = game.screenshot();

        emitter.removeFromParent();
        for (int i = 0; i < 200; i++) {
            scene.addChild(new ColorRect(1, 1, Color.CLEAR), -1);
        }
        for (int i = 199; i >= 0; i -= 3) {
            scene.getChild(i).removeFromParent();
        }
        scene.addChild(emitter);
        game.screenshot().assertSameAs(before);

        game.advance(3);
        assertThat(emitter.isFinished()).isTrue();
    }

    @Test
    void takesItsOwnTintAndItsParents() {
        play(one()).setColor(Color.YELLOW);
        scene.setCascadeOpacity(true);
        scene.setOpacity(128);

        assertThat(game.screenshot().pixel(100, 100)).isEqualTo(new Color(128, 128, 0));
    }

    @Test
    void theSeedDecidesThePicture() {
        Screenshot first = fireWithSeed(1);

        fireWithSeed(1).assertSameAs(first);
        Screenshot other = fireWithSeed(2);
        assertThatThrownBy(() -> other.assertSameAs(first)).isInstanceOf(AssertionError.class);
    }

    @Test
    void birthsAndDeathsAllocateNothingAndLeaveTheDrawOrderAlone() {
        ParticleEmitter emitter = play(ParticlePresets.fire().toBuilder().maxParticles(200));
        emitter.setPositionType(PositionType.GROUPED);
        emitter.setScale(0.1f);
        game.advance(3);

        assertThat(game.steadyAllocation(60)).isZero();
        assertThat(game.stats().uploadedBytes()).isEqualTo(200 * 16);
        emitter.pause();
        game.step();
        assertThat(game.stats().uploadedBytes()).isZero();
    }

    @Test
    void anEffectIsNotChangedByItsBuilders() {
        ParticleBuilder builder = ParticleEffect.builder().maxParticles(5);
        ParticleEffect effect = builder.build();

        builder.maxParticles(6);
        effect.toBuilder().maxParticles(7).orbit(1, 0);

        assertThat(effect.maxParticles()).isEqualTo(5);
        assertThat(effect.mode()).isEqualTo(ParticleEffect.Mode.GRAVITY);
        assertThatThrownBy(() -> builder.maxParticles(0)).hasMessageContaining("from 1 to 1000000");
        assertThatThrownBy(() -> builder.speed(Float.NaN, 0)).hasMessageContaining("speed");
    }

    private Screenshot fireWithSeed(long seed) {
        start(game.useSeed(seed));
        play(ParticlePresets.fire().toBuilder());
        game.advance(0.5);
        return game.screenshot();
    }

    private static ParticleBuilder one() {
        return ParticleEffect.builder()
                .burst(1)
                .life(10, 0)
                .shape(ParticleShape.SQUARE)
                .startSize(8, 0)
                .endColor(Color.WHITE);
    }

    private ParticleEmitter play(ParticleBuilder effect) {
        ParticleEmitter emitter = scene.addChild(new ParticleEmitter(effect.build()));
        emitter.setPosition(100, 100);
        game.step();
        return emitter;
    }
}
