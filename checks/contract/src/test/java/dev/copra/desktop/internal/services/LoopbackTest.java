package dev.copra.desktop.internal.services;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.openal.ALC10.ALC_FREQUENCY;
import static org.lwjgl.openal.SOFTLoopback.*;

import dev.copra.checks.contract.SoundCheck;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Records the desktop's sound for the contract. It is in the adapter's package, to open it on a loopback device. */
class LoopbackTest {
    private static final int RATE = 44_100;

    private final List<String> warnings = new ArrayList<>();
    private long device;

    @TestFactory
    Stream<DynamicTest> openAlSoundsAsPromised() {
        return DynamicTest.stream(SoundCheck.all().stream(), SoundCheck::name, check -> {
            assertThat(check.judge(record(check), RATE)).isNull();
            assertThat(warnings).isEmpty();
        });
    }

    @Test
    void silenceAndAnEndlessToneEachPassOnlyTheirOwnCheck() {
        float[] loop = new float[RATE];
        for (int i = 0; i < loop.length; i++) {
            loop[i] = (float) Math.sin(2 * Math.PI * 440 * i / RATE);
        }
        assertThat(SoundCheck.all())
                .filteredOn(check -> check.judge(new float[RATE], RATE) == null || check.judge(loop, RATE) == null)
                .extracting(SoundCheck::name)
                .containsExactly("music loops", "what is stopped is silent");
    }

    private float[] record(SoundCheck check) {
        float[] left = new float[(int) (SoundCheck.SECONDS * RATE)];
        float[] stereo = new float[2 * left.length];
        try (OpenAlAudio audio = new OpenAlAudio(this::openLoopback, () -> 0, warnings::add)) {
            check.play(new ClasspathAssets(getClass().getClassLoader()), audio);
            CompletableFuture.runAsync(() -> alcRenderSamplesSOFT(device, stereo, left.length), audio.audioThread())
                    .join();
        }
        for (int i = 0; i < left.length; i++) {
            left[i] = stereo[2 * i];
        }
        return left;
    }

    private OpenAlOutput openLoopback() {
        device = alcLoopbackOpenDeviceSOFT((ByteBuffer) null);
        return OpenAlOutput.open(
                device,
                ALC_FORMAT_CHANNELS_SOFT,
                ALC_STEREO_SOFT,
                ALC_FORMAT_TYPE_SOFT,
                ALC_FLOAT_SOFT,
                ALC_FREQUENCY,
                RATE,
                0);
    }
}
