package dev.copra.checks.images;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.copra.assets.Compression;
import dev.copra.assets.DataValue;
import dev.copra.assets.internal.images.ImageReader;
import dev.copra.checks.corpus.Corpus;
import dev.copra.desktop.internal.services.StbImages;
import dev.copra.platform.internal.Raster;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImageCorpusTest {
    private final ImageReader reader = new ImageReader(new StbImages());

    @TestFactory
    Stream<DynamicTest> everyPictureHasItsSizeAndPixels() {
        return DynamicTest.stream(Corpus.expected("images").children().stream(), DataValue::key, this::check);
    }

    @TestFactory
    Stream<DynamicTest> everyPictureInAParticleFileDecodesFromMemory() {
        Stream<DataValue> effects =
                Corpus.expected("particles").children().stream().filter(facts -> facts.find("embeddedSize") != null);
        return DynamicTest.stream(effects, DataValue::key, facts -> {
            String text =
                    Corpus.file(facts.key()).plist().get("textureImageData").asString();
            assertSize(ImageReader.readInMemory(Compression.base64(text)), facts.get("embeddedSize"));
        });
    }

    /** The corpus has one picture in many formats, and a hash only for the PNG. Its old 4444 files are dithered by a step. */
    @ParameterizedTest
    @CsvSource({
        ".tiff, 1",
        "_rgba8888.pvr, 1",
        "_rgba8888_v3.pvr, 1",
        "_bgra8888.pvr, 1",
        "_bgra8888_v3.pvr, 1",
        "_rgba4444.pvr, 17",
        "_rgba4444.pvr.ccz, 17",
        "_rgba4444.pvr.gz, 17",
        "_rgba4444_v3.pvr, 8",
        "_rgba5551.pvr, 5",
        "_rgba5551_v3.pvr, 5",
        "_rgb565.pvr, 5",
        "_rgb565_v3.pvr, 5",
        "_rgb888.pvr, 1",
        "_rgb888_v3.pvr, 1"
    })
    void eachFormOfTheTestImageHasThePngsColours(String ending, double meanError) throws IOException {
        byte[] wanted = read("images/cocos2d-objc/test_image.png").rgba();
        byte[] actual = read("images/cocos2d-objc/test_image" + ending).rgba();
        long error = 0;
        int count = 0;
        for (int i = 0; i < wanted.length; i++) {
            if (wanted[i | 3] == -1) {
                error += Math.abs((wanted[i] & 255) - (actual[i] & 255));
                count++;
            }
        }
        assertThat((double) error / count).isLessThan(meanError);
    }

    private void check(DataValue facts) throws IOException, NoSuchAlgorithmException {
        DataValue pixelFormat = facts.find("pixelFormat");
        if (pixelFormat != null && pixelFormat.asString().matches("pvrtc.*|compressed.*")) {
            assertThatIOException().isThrownBy(() -> read(facts.key())).withMessageContaining("with PVRTC");
            return;
        }
        Raster raster = read(facts.key());
        assertSize(raster, facts.get("size"));
        DataValue hash = facts.find("rgbaSha256");
        if (hash != null) {
            assertThat(HexFormat.of()
                            .formatHex(MessageDigest.getInstance("SHA-256").digest(raster.rgba())))
                    .isEqualTo(hash.asString());
        }
        if (facts.get("format").asString().equals("png")) {
            assertThat(ImageReader.readInMemory(Corpus.file(facts.key()).bytes())
                            .rgba())
                    .isEqualTo(raster.rgba());
        }
    }

    private Raster read(String path) throws IOException {
        return reader.read(path, Corpus.file(path).bytes());
    }

    private static void assertSize(Raster raster, DataValue size) {
        assertThat(List.of(raster.width(), raster.height()))
                .isEqualTo(size.children().stream().map(DataValue::asInt).toList());
    }
}
