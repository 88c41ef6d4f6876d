package dev.copra.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.copra.bench.api.Kind;
import dev.copra.bench.api.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SamePictureTest {
    @ParameterizedTest
    @EnumSource
    void allEntrantsPlayTheSameGame(Kind kind) {
        var scenario = new Scenario(kind, kind == Kind.WORLD ? 20_000 : 1_000);
        ObjectNode result = JsonNodeFactory.instance.objectNode();

        PictureCheck.run(scenario, Entrant.of(scenario, false), result);

        assertThat(result.path("same").asBoolean()).as(result.toString()).isTrue();
        assertThat(result.has("rawDifferingFraction")).isEqualTo(kind.hasRawLoop());
    }

    @Test
    void theRawLoopFollowsTheActionsThroughTheirTurns() {
        var scenario = Scenario.named("actions-1k");

        assertThat(PictureCheck.match(
                        PictureCheck.sample(Entrant.COPRA, scenario, 120),
                        PictureCheck.sample(Entrant.RAW, scenario, 120)))
                .isTrue();
    }

    @Test
    void beingOneFrameBehindIsAMismatch() {
        var scenario = Scenario.named("moving-1k");

        assertThat(PictureCheck.match(
                        PictureCheck.sample(Entrant.COPRA, scenario, 3),
                        PictureCheck.sample(Entrant.SCENE2D, scenario, 2)))
                .isFalse();
    }

    @Test
    void tapsThatDoNothingAreAMismatch() {
        var scenario = Scenario.named("touch-1k");

        assertThat(PictureCheck.match(
                        PictureCheck.sample(Entrant.COPRA, scenario, 100),
                        PictureCheck.sample(Entrant.COPRA, scenario, 0)))
                .isFalse();
    }

    @Test
    void aMissHitsNothing() {
        var scenario = Scenario.named("touch-miss-10k");

        Picture tapped = PictureCheck.sample(Entrant.COPRA, scenario, 3).picture();

        assertThat(tapped.differingPixels(
                        PictureCheck.sample(Entrant.COPRA, scenario, 0).picture()))
                .isZero();
    }

    @Test
    void missingTextIsAMismatch() {
        PictureCheck.Sample sample = PictureCheck.sample(Entrant.COPRA, Scenario.named("game-mix-1k"), 1);

        assertThat(PictureCheck.match(sample, new PictureCheck.Sample(sample.picture(), 0)))
                .isFalse();
    }
}
