package dev.copra.samples.flyer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.math.Rng;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FlightTest {
    @Test
    void everyCourseCanBeFlownByAPlayerWhoIsUpToATwentiethOfASecondLate() {
        for (int seed = 0; seed < 50; seed++) {
            Flight flight = new Flight(new Course(new Rng(seed)));
            while (flight.score() < 300 && !flight.hasCrashed()) {
                if (Autopilot.wantsToFlap(flight)) {
                    flight.flap();
                }
                flight.advance(0.05f);
            }
            assertThat(flight.score()).as("score with seed %d", seed).isEqualTo(300);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 30, 60, 90, 144})
    void theArcIsTheSameAtEveryFrameRate(int framesPerSecond) {
        Flight flight = new Flight(new Course(new Rng(1)));
        for (int frame = 0; frame < framesPerSecond; frame++) {
            if (frame % (framesPerSecond / 2) == 0) {
                flight.flap();
            }
            flight.advance(1f / framesPerSecond);
        }

        // Each half second climbs 430 * 0.5 - 1350 * 0.25 / 2.
        assertThat(flight.y()).isCloseTo(290 + 2 * 46.25f, within(0.05f));
        assertThat(flight.x()).isCloseTo(Flight.SPEED, within(0.05));
    }

    @Test
    void huggingTheCeilingEndsAtTheFirstCrag() {
        Flight flight = new Flight(new Course(new Rng(1)));
        for (int frame = 0; frame < 600; frame++) {
            flight.flap();
            flight.advance(1 / 60f);
        }

        assertThat(flight.isInSea()).isTrue();
        assertThat(flight.score()).isZero();
        assertThat(flight.x()).isBetween(Course.gateX(0) - 100.0, (double) Course.gateX(0));
    }

    @Test
    void rocksEndWhereTheGapBegins() {
        Course course = new Course(new Rng(1));
        float x = Course.gateX(3);

        assertThat(course.touches(x, course.gapBottom(3) + 9, 10)).isTrue();
        assertThat(course.touches(x, course.gapBottom(3) + 11, 10)).isFalse();
        assertThat(course.touches(x, course.gapTop(3) - 11, 10)).isFalse();
        assertThat(course.touches(x, course.gapTop(3) - 9, 10)).isTrue();
    }
}
