package dev.copra.checks.soak;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ArrivalsTest {
    private final Arrivals arrivals = new Arrivals("event", 2);

    @Test
    void catchesAPostThatIsEarlyOrRepeated() {
        arrivals.note(1, 0);

        assertThatThrownBy(() -> arrivals.note(1, 2)).hasMessage("From thread 1, event 2 arrived when 1 was due.");
        assertThatThrownBy(() -> arrivals.note(1, 0)).hasMessage("From thread 1, event 0 arrived when 1 was due.");
    }

    @Test
    void catchesTheLossOfALastPost() {
        arrivals.note(0, 0);

        assertThatThrownBy(() -> arrivals.requireFromEach(1)).hasMessage("From thread 1, 0 of 1 events arrived.");
    }

    @Test
    void catchesAPostThatRunsOnAnotherThread() {
        assertThatThrownBy(CompletableFuture.runAsync(() -> arrivals.note(0, 0))::join)
                .hasMessageContaining("off the game thread");
    }
}
