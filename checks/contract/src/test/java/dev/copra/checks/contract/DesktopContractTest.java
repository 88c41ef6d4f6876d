package dev.copra.checks.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.desktop.internal.LwjglGl;
import dev.copra.desktop.internal.OffscreenContext;
import dev.copra.desktop.internal.services.ClasspathAssets;
import dev.copra.desktop.internal.services.FileSaveStore;
import dev.copra.desktop.internal.services.FreeTypeFonts;
import dev.copra.desktop.internal.services.OpenAlAudio;
import dev.copra.desktop.internal.services.StbImages;
import dev.copra.gl.NullGl;
import dev.copra.platform.ImageDecoder;
import dev.copra.platform.Pixels;
import dev.copra.platform.Platform;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class DesktopContractTest {
    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private final OffscreenContext context = OffscreenContext.open(Contract.SURFACE_SIZE, Contract.SURFACE_SIZE);
    private final FreeTypeFonts fonts = new FreeTypeFonts();
    private final OpenAlAudio audio = OpenAlAudio.openOrSilent(warnings::add);

    @TempDir
    Path saves;

    @AfterEach
    void close() {
        audio.close();
        fonts.close();
        context.close();
        assertThat(warnings).isEmpty();
    }

    @TestFactory
    Stream<DynamicTest> theDesktopKeepsTheContract() {
        List<Check> checks = Contract.checks(platform(new StbImages()), new LwjglGl());
        return DynamicTest.stream(
                checks.stream(), Check::name, check -> assertThat(check.run()).isNull());
    }

    @Test
    void aDecoderThatPremultipliesTwiceIsCaught() {
        ImageDecoder twice = (path, file) -> {
            Pixels once = new StbImages().decode(path, file);
            return Pixels.fromStraightAlpha(once.width(), once.height(), once.rgba());
        };

        assertThat(String.join("\n", Contract.failures(platform(twice), new LwjglGl())))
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

    private Platform platform(ImageDecoder images) {
        ClasspathAssets assets = new ClasspathAssets(getClass().getClassLoader());
        return new Platform(interval -> {}, assets, images, fonts, audio, new FileSaveStore(saves), warnings::add);
    }
}
