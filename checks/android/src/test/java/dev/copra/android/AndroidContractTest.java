package dev.copra.android;

import static org.assertj.core.api.Assertions.assertThat;

import android.content.res.AssetManager;
import dev.copra.checks.android.FlyerPackage;
import dev.copra.checks.android.Speaker;
import dev.copra.checks.android.StbExtractor;
import dev.copra.checks.contract.Contract;
import dev.copra.checks.contract.SoundCheck;
import dev.copra.platform.AssetSource;
import dev.copra.platform.Platform;
import dev.copra.platform.SoundData;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

    /** Installs a copy of the flyer's APK that also has the suite's assets. */
    @Before
    public void shipTheAssets() throws IOException {
        Path resources = FlyerPackage.CHECKOUT.resolve("checks/contract/src/main/resources");
        Path copy = Files.copy(FlyerPackage.apk(), folder.getRoot().toPath().resolve("contract.apk"));
        try (FileSystem zip = FileSystems.newFileSystem(copy);
                Stream<Path> files = Files.walk(resources)) {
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
            try (AndroidAudio audio = new AndroidAudio(RuntimeEnvironment.getApplication(), AndroidGame::warn)) {
                // Silence that keeps the output open for a check in which nothing else plays.
                audio.playMusic("silence", new SoundData(SoundData.Encoding.PCM_16, new byte[2], 1, 8000, 1), true, 1);
                int decoded = StbExtractor.RELEASED.get();
                boolean[] readOgg = {false};
                check.play(noting(readOgg), audio);
                // The speaker's time passes at once, and a decoder's does not.
                phone.await(() -> !readOgg[0] || StbExtractor.RELEASED.get() > decoded && decodersAreIdle());
                audio.setShown(true);

                assertThat(check.judge(Speaker.listen(SoundCheck.SECONDS), Speaker.SAMPLE_RATE))
                        .isNull();
            }
            Speaker.awaitRelease();
        }
        assertThat(phone.warnings()).isEmpty();
    }

    @Test
    @Config(sdk = 35) // Robolectric's API 26 cannot list a folder that two APKs share.
    public void aWronglyCasedAssetIsFoundForTheMessage() {
        AssetSource assets = new ApkAssets(apk);

        assertThat(assets.findIgnoringCase("Contract/TONE.wav")).isEqualTo("contract/tone.wav");
        assertThat(assets.findIgnoringCase("Contract/Folder")).isNull();
        assertThat(assets.findIgnoringCase("contract/absent.wav")).isNull();
    }

    private static boolean decodersAreIdle() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("Copra sounds"))
                .allMatch(thread -> thread.getState() == Thread.State.WAITING);
    }

    private AssetSource noting(boolean[] readOgg) {
        AssetSource assets = new ApkAssets(apk);
        return new AssetSource() {
            @Override
            public byte[] read(String path) throws IOException {
                readOgg[0] |= path.endsWith(".ogg");
                return assets.read(path);
            }

            @Override
            public boolean exists(String path) {
                return assets.exists(path);
            }

            @Override
            public List<String> places() {
                return assets.places();
            }
        };
    }
}
