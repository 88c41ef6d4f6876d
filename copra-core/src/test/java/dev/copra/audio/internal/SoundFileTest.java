package dev.copra.audio.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.copra.platform.SoundData;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoundFileTest {
    @ParameterizedTest
    @CsvSource({
        "1, 8, c040, 004000c0",
        "1, 16, 3412ffff, 3412ffff",
        "1, 24, 563412000080, 34120080",
        "1, 32, 7856341200000080, 34120080",
        "3, 32, 0000003f000000c0, 00400180"
    })
    void everyWavDepthBecomesSixteenBits(int encoding, int bits, String samples, String expected) throws IOException {
        SoundData sound =
                SoundFile.read(Wavs.of(encoding, 2, bits, HexFormat.of().parseHex(samples)));

        assertThat(HexFormat.of().formatHex(sound.bytes())).isEqualTo(expected);
        assertThat(sound.channels()).isEqualTo(2);
        assertThat(sound.seconds()).isEqualTo(1.0 / Wavs.RATE);
    }

    @Test
    void unsupportedSoundsAreRefusedByName() {
        assertThatIOException()
                .isThrownBy(() -> SoundFile.read(Wavs.of(1, 6, 16, new byte[12])))
                .withMessageContaining("6 channels");
        assertThatIOException()
                .isThrownBy(() -> SoundFile.read(Wavs.of(17, 1, 4, new byte[12])))
                .withMessageContaining("encoding 17");
    }

    @Test
    void measuresOggVorbis() throws IOException {
        SoundData sound = SoundFile.read(ogg());

        assertThat(sound.encoding()).isEqualTo(SoundData.Encoding.OGG_VORBIS);
        assertThat(sound.channels()).isEqualTo(1);
        assertThat(sound.sampleRate()).isEqualTo(22_050);
        assertThat(sound.seconds()).isEqualTo(0.5);
    }

    @Test
    void aFileCutShortAnywhereIsRefused() throws IOException {
        for (byte[] whole : List.of(ogg(), Wavs.silence(0.01))) {
            for (int length = 0; length < whole.length; length++) {
                byte[] cut = Arrays.copyOf(whole, length);
                assertThatIOException().as("%d bytes", length).isThrownBy(() -> SoundFile.read(cut));
            }
        }
    }

    @Test
    void anyChangedByteInAnOggFileIsNoticed() throws IOException {
        byte[] whole = ogg();
        for (int i = 0; i < whole.length; i++) {
            byte[] damaged = whole.clone();
            damaged[i] ^= 0x10;
            assertThatIOException().as("byte %d", i).isThrownBy(() -> SoundFile.read(damaged));
        }
    }

    @Test
    void aScrambledWavHeaderNeverFailsInAnotherWay() {
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 5000; round++) {
            byte[] file = Wavs.silence(0.01);
            file[random.nextInt(56)] = (byte) random.nextInt();
            file[random.nextInt(56)] = (byte) random.nextInt();
            Throwable failure = catchThrowable(() -> SoundFile.read(file));
            if (failure != null) {
                assertThat(failure).isInstanceOf(IOException.class);
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    private static byte[] ogg() throws IOException {
        try (InputStream in = SoundFileTest.class.getResourceAsStream("/sounds/440hz-half-second.ogg")) {
            return in.readAllBytes();
        }
    }
}
