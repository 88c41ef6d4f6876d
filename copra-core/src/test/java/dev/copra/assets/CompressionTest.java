package dev.copra.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Base64;
import java.util.Random;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompressionTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void inflatesWholeDataWithinItsLimitAndNothingElse(boolean gzip) throws IOException {
        byte[] data = new byte[100_000];
        data[99_999] = 7;
        ByteArrayOutputStream buffer = new ByteArrayOutputStream();
        try (OutputStream out = gzip ? new GZIPOutputStream(buffer) : new DeflaterOutputStream(buffer)) {
            out.write(data);
        }
        byte[] packed = buffer.toByteArray();

        assertThat(Compression.inflate(packed, data.length)).isEqualTo(data);
        assertThat(Compression.inflate(packed, Integer.MAX_VALUE)).isEqualTo(data);
        assertThatIOException()
                .isThrownBy(() -> Compression.inflate(packed, data.length - 1))
                .withMessageContaining("more than the 99999 bytes");
        assertThatIOException()
                .isThrownBy(() -> Compression.inflate(Arrays.copyOf(packed, packed.length - 2), data.length))
                .withMessageContaining("cut short");
        packed[packed.length - 1]++;
        assertThatIOException()
                .isThrownBy(() -> Compression.inflate(packed, data.length))
                .withMessageContaining("damaged");
        assertThatIOException().isThrownBy(() -> Compression.inflate(data, 1)).withMessageContaining("neither");
    }

    @Test
    void decodesBase64OfEveryLengthWithOrWithoutPadding() throws IOException {
        for (int length = 0; length < 70; length++) {
            byte[] data = new byte[length];
            new Random(length).nextBytes(data);

            assertThat(Compression.base64("\n\t" + Base64.getMimeEncoder().encodeToString(data) + " "))
                    .isEqualTo(data);
            assertThat(Compression.base64(Base64.getEncoder().withoutPadding().encodeToString(data)))
                    .isEqualTo(data);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"AAAAA", "AA*A", "AA==AA", "AAA猫"})
    void refusesWhatIsNotBase64(String text) {
        assertThatIOException().isThrownBy(() -> Compression.base64(text)).withMessageContaining("base64");
    }
}
