package dev.copra.checks.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.desktop.internal.LwjglGl;
import dev.copra.desktop.internal.services.StbImages;
import dev.copra.gl.internal.NullGl;
import dev.copra.platform.internal.ImageDecoder;
import dev.copra.platform.internal.Pixels;
import dev.copra.platform.internal.Raster;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class DesktopContractTest {
    private final DesktopContract desktop = new DesktopContract();

    @TempDir
    Path saves;

    @AfterEach
    void close() {
        desktop.close();
        assertThat(desktop.warnings).isEmpty();
    }

    @TestFactory
    Stream<DynamicTest> theDesktopKeepsTheContract() {
        List<Check> checks = Contract.checks(desktop.platform(new StbImages(), saves), new LwjglGl());
        return DynamicTest.stream(
                checks.stream(), Check::name, check -> assertThat(check.run()).isNull());
    }

    @Test
    void aDecoderThatPremultipliesTwiceIsCaught() {
        ImageDecoder twice = (path, file) -> {
            Pixels once = new StbImages().decode(path, file).premultiply();
            return new Raster(once.width(), once.height(), once.rgba());
        };

        assertThat(String.join("\n", Contract.failures(desktop.platform(twice, saves), new LwjglGl())))
                .contains("pictures are premultiplied once: R of half-clear white is 64.0", "a game's sprite")
                .doesNotContain("GL ");
    }

    @Test
    void aGlThatDrawsNothingFailsEveryCheckOfItsPixels() {
        assertThat(new GlContract(new NullGl()).checks())
                .filteredOn(check -> check.run() == null)
                .extracting(Check::name)
                .containsExactly("GL has room for textures");
    }
}
