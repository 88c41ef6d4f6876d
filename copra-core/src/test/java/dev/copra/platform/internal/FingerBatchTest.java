package dev.copra.platform.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.TouchPhase;
import dev.copra.platform.internal.PlatformEvent.Finger;
import dev.copra.platform.internal.PlatformEvent.Touches;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FingerBatchTest {
    @Test
    void fingersShareAnEventUntilThePhaseChangesOrOneRepeats() {
        List<PlatformEvent> events = new ArrayList<>();
        var batch = new FingerBatch(events::add);
        var thumb = new Finger(1, 0, 0);
        var index = new Finger(2, 5, 5);

        batch.add(TouchPhase.BEGAN, thumb);
        batch.add(TouchPhase.BEGAN, index);
        batch.add(TouchPhase.MOVED, thumb);
        batch.add(TouchPhase.MOVED, thumb);
        batch.flush();
        batch.flush();

        assertThat(events)
                .containsExactly(
                        new Touches(TouchPhase.BEGAN, List.of(thumb, index)),
                        new Touches(TouchPhase.MOVED, List.of(thumb)),
                        new Touches(TouchPhase.MOVED, List.of(thumb)));
    }
}
