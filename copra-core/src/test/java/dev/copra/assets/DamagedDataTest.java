package dev.copra.assets;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** However a file is cut short or garbled, its parser returns or throws an AssetException. */
class DamagedDataTest {
    private static final int MUTATIONS = 3000;

    static List<Sample> samples() {
        return List.of(
                new Sample("XML", XmlTest.SAMPLE.getBytes(UTF_8), AssetFile::xml),
                new Sample("UTF-16", XmlTest.SAMPLE.getBytes(UTF_16), AssetFile::xml),
                new Sample("JSON", DataValueTest.JSON.getBytes(UTF_8), AssetFile::json),
                new Sample("plist", DataValueTest.XML.getBytes(UTF_8), AssetFile::plist),
                new Sample("binary plist", Base64.getDecoder().decode(DataValueTest.BINARY), AssetFile::plist));
    }

    @ParameterizedTest
    @MethodSource("samples")
    @Timeout(60)
    void onlyTheDocumentedErrorIsThrown(Sample sample) {
        byte[] whole = sample.bytes();
        Random random = new Random(5);
        int refused = 0;
        for (int length = 0; length < whole.length; length++) {
            refused += sample.refuses(Arrays.copyOf(whole, length)) ? 1 : 0;
        }
        assertThat(refused).isGreaterThan(whole.length - 4);

        for (int i = 0; i < MUTATIONS; i++) {
            byte[] garbled = whole.clone();
            for (int change = 0; change <= i % 3; change++) {
                garbled[random.nextInt(whole.length)] =
                        random.nextBoolean() ? (byte) random.nextInt() : whole[random.nextInt(whole.length)];
            }
            sample.refuses(garbled);
        }
    }

    record Sample(String name, byte[] bytes, Consumer<AssetFile> parser) {
        boolean refuses(byte[] file) {
            try {
                parser.accept(AssetFile.of("damaged", file));
                return false;
            } catch (AssetException expected) {
                assertThat(expected).hasMessageStartingWith("The asset \"damaged\"");
                return true;
            }
        }

        @Override
        public String toString() {
            return name;
        }
    }
}
