package dev.copra.desktop.internal.services;

import static dev.copra.desktop.internal.services.Loopback.RATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.checks.contract.SoundCheck;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Records the desktop's sound for the contract. It is in the adapter's package, to open it on a loopback device. */
class LoopbackTest {
    @TestFactory
    Stream<DynamicTest> openAlSoundsAsPromised() {
        return DynamicTest.stream(SoundCheck.all().stream(), SoundCheck::name, check -> {
            try (Loopback speaker = new Loopback()) {
                check.play(new ClasspathAssets(getClass().getClassLoader()), speaker.audio);

                assertThat(check.judge(speaker.listen((int) (SoundCheck.SECONDS * RATE)), RATE))
                        .isNull();
                assertThat(speaker.warnings).isEmpty();
            }
        });
    }

    @Test
    void silenceAndAnEndlessToneEachPassOnlyTheirOwnChecks() {
        assertThat(passedBy(new float[2 * RATE])).containsExactly("what is stopped is silent");
        assertThat(passedBy(tone(RATE))).hasSize(6).allMatch(name -> name.contains("loops with no gap"));
    }

    @Test
    void oneSampleDroppedFailsEveryCheck() {
        assertThat(passedBy(tone(RATE * 8 / 10))).isEmpty();
    }

    private static float[] tone(int droppedFrame) {
        float[] stereo = new float[2 * RATE];
        for (int i = 0; i < stereo.length; i++) {
            int frame = i / 2 < droppedFrame ? i / 2 : i / 2 + 1;
            stereo[i] = (float) Math.sin(2 * Math.PI * 440 * frame / RATE) / 2;
        }
        return stereo;
    }

    private static List<String> passedBy(float[] stereo) {
        return SoundCheck.all().stream()
                .filter(check -> check.judge(stereo, RATE) == null)
                .map(SoundCheck::name)
                .toList();
    }
}
