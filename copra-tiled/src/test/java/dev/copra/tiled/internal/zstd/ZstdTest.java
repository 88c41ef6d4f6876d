package dev.copra.tiled.internal.zstd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.DataFormatException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each file is what the reference {@code zstd} command made of a {@link #sample}, at various levels and window sizes. */
class ZstdTest {
    private static final int LIMIT = 1 << 20;

    private int seed = 1;

    @ParameterizedTest
    @CsvSource(textBlock = """
            # file,    size, longest copy, alphabet
            empty,        0,    0,   1
            tiny,        21,    0, 256
            zeros,   300000,    0,   1
            letters,   3000,    0,   9
            short,      200,    0,  60
            mixed,     9000,   20, 200
            fast,      9000,   20, 200
            blocks,  700000, 2000,  40
            windows,  12000,   30,  30
            """)
    void unpacksWhatTheReferenceEncoderPacked(String name, int size, int longestCopy, int alphabet) throws Exception {
        assertThat(Zstd.unpack(read(name), size)).isEqualTo(sample(size, longestCopy, alphabet));
    }

    @Test
    void joinsFramesAndPassesOverSkippableOnes() throws Exception {
        var joined = new ByteArrayOutputStream();
        joined.write(read("tiny"));
        joined.write(new byte[] {0x53, 0x2A, 0x4D, 0x18, 2, 0, 0, 0, 9, 9});
        joined.write(read("letters"));

        assertThat(Zstd.unpack(joined.toByteArray(), LIMIT))
                .hasSize(3021)
                .startsWith(Zstd.unpack(read("tiny"), LIMIT))
                .endsWith(Zstd.unpack(read("letters"), LIMIT));
    }

    @Test
    void stopsAtTheLimit() {
        assertThatThrownBy(() -> Zstd.unpack(read("zeros"), 299_999)).hasMessageContaining("more than 299999 bytes");
    }

    @Test
    void refusesEveryShorterFile() throws Exception {
        byte[] whole = read("short");
        for (int length = 0; length < whole.length; length++) {
            byte[] part = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> Zstd.unpack(part, LIMIT)).isInstanceOf(DataFormatException.class);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tiny", "short", "letters", "mixed", "windows"})
    void damageIsReportedOrHarmless(String name) throws Exception {
        byte[] sound = read(name);
        byte[] expected = Zstd.unpack(sound, LIMIT);
        var random = new Random(1);
        for (int round = 0; round < 600; round++) {
            byte[] damaged = sound.clone();
            // Headers and code tables are at the front.
            damaged[random.nextInt(1 + random.nextInt(damaged.length))] ^= (byte) (1 + random.nextInt(255));
            try {
                assertThat(Zstd.unpack(damaged, LIMIT)).isEqualTo(expected);
            } catch (DataFormatException e) {
                assertThat(e).message().isNotBlank();
            }
        }
    }

    private static byte[] read(String name) throws IOException {
        try (InputStream in = ZstdTest.class.getResourceAsStream(name + ".zst")) {
            return in.readAllBytes();
        }
    }

    /** Returns bytes of uneven frequency, mixed with copies of earlier stretches. */
    private byte[] sample(int size, int longestCopy, int alphabet) {
        byte[] bytes = new byte[size + longestCopy];
        for (int length = 0; length < size; ) {
            if (length > 0 && longestCopy > 0 && below(4) == 0) {
                int distance = 1 + below(Math.min(length, 1 << below(14)));
                for (int left = below(longestCopy); left > 0; left--, length++) {
                    bytes[length] = bytes[length - distance];
                }
            } else {
                bytes[length++] = (byte) below(1 + below(alphabet));
            }
        }
        return Arrays.copyOf(bytes, size);
    }

    private int below(int bound) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 16) % bound;
    }
}
