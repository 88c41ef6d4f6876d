package dev.copra.cli.android;

import dev.copra.cli.Build;
import dev.copra.cli.CommandException;
import dev.copra.cli.Computer;
import dev.copra.cli.DeviceTarget;
import dev.copra.cli.Finding;
import dev.copra.cli.Metadata;
import dev.copra.cli.RecordingFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --target android}: a signed APK, and an app bundle on request. */
public final class AndroidTarget implements DeviceTarget {
    private static final long MILLIS_BETWEEN_FETCHES = 2000;

    private final Machine machine = Machine.current();
    private final PackageOptions packaging = new PackageOptions();
    private final BundleOption bundle = new BundleOption();
    private final DeviceOption device = new DeviceOption();

    public AndroidTarget() {}

    @Override
    public String name() {
        return "android";
    }

    @Override
    public List<Object> buildOptions() {
        return List.of(packaging, bundle);
    }

    @Override
    public List<Object> runOptions() {
        return List.of(packaging, device);
    }

    @Override
    public Path build(Build build, Path out) throws IOException, InterruptedException {
        return pack(build, out, Map.of());
    }

    @Override
    public void run(Build build, RecordingFiles recordings) throws IOException, InterruptedException {
        Metadata game = build.metadata();
        Adb adb = Adb.connect(machine, device.serial);
        // The engine looks for these two assets.
        Map<String, byte[]> request = recordings.replay() == null
                ? Map.of("copra-run/record", new byte[0])
                : Map.of("copra-run/game.replay", Files.readAllBytes(recordings.replay()));
        adb.install(pack(build, build.emptyScratch("run"), request), game.id());
        adb.deleteRecording(game.id());
        adb.start(game.id(), Dex.launcherOf(game));
        build.progress()
                .println("Started on " + adb.serial()
                        + ". For its messages: adb logcat -s Copra AndroidRuntime System.out");
        if (recordings.record() != null) {
            build.progress().println("Copying the recording to " + recordings.record() + ". Ctrl+C stops.");
            while (true) {
                Thread.sleep(MILLIS_BETWEEN_FETCHES);
                adb.fetchRecording(game.id(), build.scratch().resolve("fetched.replay"), recordings);
            }
        }
    }

    @Override
    public List<Finding> examine(Computer computer) throws IOException {
        Machine examined = new Machine(computer.host(), computer.environment(), computer.home());
        Sdk sdk = Sdk.find(examined).orElse(null);
        Finding tools;
        if (sdk != null
                && sdk.newest("build-tools", examined.programIn(Path.of(""), "aapt2"))
                        .isPresent()) {
            tools = Finding.ok("The SDK's build tools, in " + sdk.root());
        } else if (computer.isLinux() && !computer.isX64()) {
            tools = Finding.missing(
                    "aapt2, which Google builds for Linux only on x86-64. Set ANDROID_HOME to an SDK whose"
                            + " build tools, version 35 or later, run on " + computer.processor() + ".");
        } else {
            tools = Finding.ok("No SDK is needed. The first build downloads its tools.");
        }
        return List.of(
                tools,
                Adb.find(examined)
                        .map(adb -> Finding.ok("adb, at " + adb))
                        .orElse(Finding.note("No adb, which only copra run needs. Install Android's platform tools.")));
    }

    private Path pack(Build build, Path out, Map<String, byte[]> moreAssets) throws IOException, InterruptedException {
        Metadata game = build.metadata();
        // Before the slow part, so that a mistake or a prompt for a password does not have to wait for it.
        int versionCode = versionCode(game);
        SigningKey key = key(build);
        Packager packager = new Packager(machine, build, versionCode, moreAssets);
        if (bundle.wanted) {
            Path file = packager.writeBundle(key, out.resolve(game.id() + ".aab"));
            build.progress().println("The app bundle is " + file + ".");
        }
        if (packaging.keystore == null) {
            build.progress().println("Signing with the debug key. To publish, give your own with --keystore.");
        }
        return packager.writeApk(key, out.resolve(game.id() + ".apk"));
    }

    private int versionCode(Metadata game) {
        Integer given = packaging.versionCode;
        if (given != null && (given < 1 || given > AppResources.MAX_VERSION_CODE)) {
            throw new CommandException(
                    "--version-code must be from 1 to " + AppResources.MAX_VERSION_CODE + ", but is " + given + ".");
        }
        return given == null ? AppResources.versionCodeOf(game.version()) : given;
    }

    private SigningKey key(Build build) throws IOException, InterruptedException {
        if (packaging.keystore != null) {
            return SigningKey.from(build.workingDirectory().resolve(packaging.keystore), packaging.alias, machine);
        }
        if (packaging.alias != null) {
            throw new CommandException("--key-alias names a key in a keystore. Give that too, with --keystore.");
        }
        return SigningKey.debug(machine, build.progress());
    }

    private static final class PackageOptions {
        @Option(
                names = "--keystore",
                paramLabel = "FILE",
                description = "Android: sign with your own key, not the debug key. Its password is taken from "
                        + SigningKey.STORE_PASSWORD + ", or asked for.")
        @Nullable
        Path keystore;

        @Option(
                names = "--key-alias",
                paramLabel = "NAME",
                description = "Android: which key, if the keystore has several.")
        @Nullable
        String alias;

        @Option(
                names = "--version-code",
                paramLabel = "N",
                description = "Android: the number that orders updates. By default 1004002 for version 1.4.2.")
        @Nullable
        Integer versionCode;
    }

    private static final class BundleOption {
        @Option(
                names = "--bundle",
                description = "Android: also write an app bundle (.aab), which Google Play asks for.")
        boolean wanted;
    }

    private static final class DeviceOption {
        @Option(
                names = "--device",
                paramLabel = "SERIAL",
                description = "Android: which device, if several are connected.")
        @Nullable
        String serial;
    }
}
