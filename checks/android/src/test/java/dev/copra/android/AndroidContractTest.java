package dev.copra.android;

import static org.assertj.core.api.Assertions.assertThat;

import android.content.res.AssetManager;
import dev.copra.assets.AssetType;
import dev.copra.assets.Assets;
import dev.copra.assets.Loading;
import dev.copra.checks.android.FlyerPackage;
import dev.copra.checks.android.Speaker;
import dev.copra.checks.contract.Contract;
import dev.copra.checks.contract.SoundCheck;
import dev.copra.graphics.Texture;
import dev.copra.platform.internal.AssetSource;
import dev.copra.platform.internal.Platform;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.annotation.Config;

public class AndroidContractTest extends ProbeTest {
    @Rule
    public final TemporaryFolder folder = new TemporaryFolder();

    private final AssetManager apk = RuntimeEnvironment.getApplication().getAssets();

    /** Installs a second APK with the suite's assets alone, as Robolectric cannot list a name that two APKs share. */
    @Before
    public void shipTheAssets() throws IOException {
        Path resources = FlyerPackage.CHECKOUT.resolve("checks/contract/src/main/resources");
        Path copy = Files.copy(FlyerPackage.apk(), folder.getRoot().toPath().resolve("contract.apk"));
        try (FileSystem zip = FileSystems.newFileSystem(copy);
                Stream<Path> files = Files.walk(resources)) {
            try (Stream<Path> flyers = Files.walk(zip.getPath("assets"))) {
                for (Path asset : flyers.filter(Files::isRegularFile).toList()) {
                    Files.delete(asset);
                }
            }
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path entry = zip.getPath(resources.relativize(file).toString());
                Files.createDirectories(entry.getParent());
                Files.copy(file, entry);
            }
        }
        assertThat(apk.addAssetPath(copy.toString())).isPositive();
    }

    @Test
    public void androidKeepsTheContract() {
        launch();
        Platform platform = Games.gameOf(phone).platform();
        // The frames so far were not rasterised.
        phone.screenshot();

        assertThat(phone.onGameThread(() -> Contract.failures(platform, new AndroidGl())))
                .isEmpty();
        assertThat(phone.warnings()).isEmpty();
    }

    @Test
    public void whatIsHeardKeepsTheContract() {
        for (SoundCheck check : SoundCheck.all()) {
            Speaker.unplug();
            Queue<Runnable> decodings = new ConcurrentLinkedQueue<>();
            Supplier<Executor> decoder = () -> decodings::add;
            try (AndroidAudio audio =
                    new AndroidAudio(RuntimeEnvironment.getApplication(), AndroidGame::warn, decoder)) {
                // Silence that keeps the output open for a check in which nothing else plays.
                audio.load("silence", AudioTest.sound(0), false).play(0, true, 1, 1, 0);
                check.play(new ApkAssets(apk), audio);
                // The speaker's time passes at once, and a decoder's does not.
                while (!decodings.isEmpty()) {
                    decodings.remove().run();
                }
                audio.setShown(true);

                assertThat(check.judge(Speaker.listen(SoundCheck.SECONDS), Speaker.SAMPLE_RATE))
                        .isNull();
            }
            Speaker.awaitRelease();
        }
        assertThat(phone.warnings()).isEmpty();
    }

    @Test
    public void assetsAreParsedOnAWorkerAndFinishedInAFrame() {
        launch();
        Assets assets = Games.directorOf(phone).assets();
        AssetType<String> parsingThread =
                AssetType.of("a test", file -> Thread.currentThread().getName(), (file, name) -> name);
        Loading loading = phone.onGameThread(() -> assets.loadInBackground()
                .add(parsingThread, "contract/empty.bin")
                .add(Texture.TYPE, "sun.png"));

        phone.await(() -> {
            phone.refresh(1);
            return !phone.onGameThread(loading::isActive);
        });

        assertThat(phone.onGameThread(() -> assets.load("contract/empty.bin", parsingThread)))
                .isEqualTo("Copra assets");
        assertThat(phone.onGameThread(assets::report).contains("sun.png")).isTrue();
    }

    @Test
    @Config(sdk = 35) // Robolectric's API 26 cannot list a folder that two APKs share.
    public void aWronglyCasedAssetIsFoundForTheMessage() {
        AssetSource assets = new ApkAssets(apk);

        assertThat(assets.findIgnoringCase("Contract/TONE.wav")).isEqualTo("contract/tone.wav");
        assertThat(assets.findIgnoringCase("Contract/Folder")).isNull();
        assertThat(assets.findIgnoringCase("contract/absent.wav")).isNull();
        assertThat(assets.paths())
                .contains("contract/tone.wav", "contract/folder/odd name #1 100%+.txt")
                .doesNotContain("contract/folder");
    }
}
