package dev.copra.checks.android;

import static dev.copra.checks.android.FlyerPackage.WORK;
import static dev.copra.checks.android.FlyerPackage.apk;
import static dev.copra.checks.android.FlyerPackage.run;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Inspects the flyer's package with Android's own tools, most of them other builds than those that made it. */
class ApkTest {
    private static final Path JDK_PROGRAMS = Path.of(System.getProperty("java.home"), "bin");

    @Test
    void isUnder3Megabytes() throws IOException {
        assertThat(Files.size(apk())).isLessThan(3_000_000);
    }

    @Test
    void isSignedWithTheDebugKey() {
        assertThat(run("apksigner", "verify", "--verbose", "--print-certs", apk()))
                .contains("v2 scheme (APK Signature Scheme v2): true", "v3 scheme (APK Signature Scheme v3): true")
                .contains("CN=Android Debug");
    }

    @Test
    void isAlignedWithItsResourceTableStored() throws IOException {
        assertThat(run("zipalign", "-c", "-v", "4", apk()))
                .contains("resources.arsc (OK)")
                .doesNotContain("BAD");
        try (ZipFile zip = new ZipFile(apk().toFile())) {
            assertThat(zip.getEntry("resources.arsc").getMethod()).isEqualTo(ZipEntry.STORED);
        }
    }

    @Test
    void theManifestDescribesTheProject() {
        assertThat(run(WORK.resolve("tools/aapt2"), "dump", "badging", apk()))
                .containsPattern("package: name='dev.copra.flyer' versionCode='[1-9]\\d*' versionName='\\d+\\.\\d+")
                .contains(
                        "minSdkVersion:'26'",
                        "targetSdkVersion:'36'",
                        "application: label='Sunset Flyer' icon='res/mipmap",
                        "launchable-activity: name='dev.copra.samples.flyer.AndroidLauncher'",
                        "uses-gl-es: '0x30000'",
                        "android.hardware.screen.landscape")
                .containsOnlyOnce("uses-permission")
                .contains("android.permission.VIBRATE")
                .doesNotContain("debuggable", "native-code");
    }

    @Test
    void holdsEveryAssetAndNothingOfTheDesktop() throws IOException {
        try (ZipFile zip = new ZipFile(apk().toFile());
                Stream<Path> assets =
                        Files.list(FlyerPackage.CHECKOUT.resolve("samples/flyer/src/main/resources/assets"))) {
            assertThat(zip.stream().map(ZipEntry::getName))
                    .containsAll(
                            assets.map(file -> "assets/" + file.getFileName()).toList())
                    .contains("assets/copra-fonts/LICENSE", "assets/third-party-licenses.txt")
                    .allMatch(name -> name.matches("(assets|res)/.*|AndroidManifest.xml|resources.arsc|classes.dex"));
        }
    }

    @Test
    void theDexIsSoundAndUsesNothingThatAndroid8Lacks(@TempDir Path folder) throws IOException {
        Path dex = folder.resolve("classes.dex");
        try (ZipFile zip = new ZipFile(apk().toFile())) {
            Files.copy(zip.getInputStream(zip.getEntry("classes.dex")), dex);
        }
        assertThat(new String(Files.readAllBytes(dex), 0, 7, StandardCharsets.US_ASCII))
                .isEqualTo("dex\n038");
        assertThat(run("dexdump", "-c", dex)).contains("Checksum verified");

        // Dumping also runs Android's verifier of the file's structure.
        String code = run("dexdump", "-d", dex);
        for (String kept : List.of(
                "'Ldev/copra/samples/flyer/AndroidLauncher;'",
                "'Ldev/copra/android/GameProcess;'",
                "'onDrawFrame'",
                "'onSensorChanged'",
                "'onBackPressed'",
                "'readAt'")) {
            assertThat(code.contains(kept)).as(kept).isTrue();
        }
        assertThat(code.lines())
                .noneMatch(line -> Stream.of(
                                "lwjgl",
                                "Ldev/copra/desktop",
                                "invoke-custom",
                                "Ljava/lang/Record;",
                                "Ljava/util/Sequenced")
                        .anyMatch(line::contains));
    }

    @Test
    void theAppBundleIsValidAndSigned() throws IOException {
        Path bundle = FlyerPackage.bundle();
        String bundletool = Files.readString(WORK.resolve("tools/bundle/jars"));
        String main = "com.android.tools.build.bundletool.BundleToolMain";

        assertThat(run(
                        JDK_PROGRAMS.resolve("java"),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        bundletool,
                        main,
                        "validate",
                        "--bundle=" + bundle))
                .contains("dex/classes.dex", "assets/bird.png");
        assertThat(run(JDK_PROGRAMS.resolve("jarsigner"), "-J-Duser.language=en", "-verify", bundle))
                .contains("jar verified.");
    }
}
