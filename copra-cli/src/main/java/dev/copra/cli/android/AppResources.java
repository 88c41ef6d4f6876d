package dev.copra.cli.android;

import dev.copra.cli.CommandException;
import dev.copra.cli.Metadata;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The manifest, name and icon, in the forms that aapt2 makes of them. */
final class AppResources {
    static final int MIN_API = 26;
    static final int MAX_VERSION_CODE = 2_100_000_000;

    private static final int TARGET_API = 36;

    /** The part of an adaptive icon that shows, 72 dp, on the densest screens. */
    private static final int ICON_PIXELS = 288;

    /** The game lives through each of these, but handling them saves it a new GL context. */
    private static final String CONFIG_CHANGES = "colorMode|density|fontScale|fontWeightAdjustment|keyboard"
            + "|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize"
            + "|smallestScreenSize|touchscreen|uiMode";

    private static final String FAILURE =
            "aapt2 could not package the game's name, icon and manifest. If it cannot run on"
                    + " this machine, set ANDROID_HOME to an SDK whose build tools can.";

    private final Machine machine;
    private final Tools tools;
    private final Path folder;

    private AppResources(Machine machine, Tools tools, Path folder) {
        this.machine = machine;
        this.tools = tools;
        this.folder = folder;
    }

    /** Writes and compiles them in an empty folder. */
    static AppResources compile(Machine machine, Tools tools, Metadata game, int versionCode, Path folder)
            throws IOException, InterruptedException {
        Files.writeString(folder.resolve("AndroidManifest.xml"), manifest(game, versionCode));
        Path res = folder.resolve("res");
        Files.writeString(Files.createDirectories(res.resolve("values")).resolve("strings.xml"), """
                <resources>
                  <string name="name" formatted="false">%s</string>
                </resources>
                """.formatted(
                        asText(game.name())));
        Files.write(
                Files.createDirectories(res.resolve("drawable-nodpi")).resolve("picture.png"),
                game.icon().png(ICON_PIXELS));
        // A launcher crops a sixth from each side before it cuts out its shape.
        Files.writeString(Files.createDirectories(res.resolve("mipmap-anydpi")).resolve("icon.xml"), """
                <adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
                  <background android:drawable="@android:color/black"/>
                  <foreground>
                    <inset android:drawable="@drawable/picture" android:inset="16.6%"/>
                  </foreground>
                </adaptive-icon>
                """);
        machine.run(FAILURE, List.of(tools.aapt2(), "compile", "--dir", res, "-o", folder.resolve("compiled.zip")));
        return new AppResources(machine, tools, folder);
    }

    /** Returns an APK that lacks only code, assets and a signature. */
    Path linkForApk() throws IOException, InterruptedException {
        return link("binary.zip", List.of());
    }

    Path linkForBundle() throws IOException, InterruptedException {
        return link("proto.zip", List.of("--proto-format"));
    }

    /** Turns 1.4.2 into 1004002, so that a later version installs over an earlier one. */
    static int versionCodeOf(String version) {
        String[] numbers = version.replaceFirst("[-+].*", "").split("\\.", -1);
        long code = 0;
        boolean fits = true;
        for (int i = 0; i < 3; i++) {
            int number = i < numbers.length ? Integer.parseInt(numbers[i]) : 0;
            fits &= i == 0 || number < 1000;
            code = 1000 * code + number;
        }
        if (!fits || code > MAX_VERSION_CODE) {
            throw new CommandException("The version " + version + " is too large to make Android's version code from."
                    + " Give one with --version-code.");
        }
        return (int) Math.max(1, code);
    }

    private Path link(String name, List<String> options) throws IOException, InterruptedException {
        Path linked = folder.resolve(name);
        List<Object> command = new ArrayList<>(List.of(tools.aapt2(), "link", "-I", tools.framework(), "-o", linked));
        command.addAll(options);
        command.addAll(List.of("--manifest", folder.resolve("AndroidManifest.xml"), folder.resolve("compiled.zip")));
        machine.run(FAILURE, command);
        return linked;
    }

    /** The id, version and class name have been checked, and hold nothing that XML or aapt2 would read as markup. */
    private static String manifest(Metadata game, int versionCode) {
        String orientation = switch (game.orientation()) {
            case LANDSCAPE -> "sensorLandscape";
            case PORTRAIT -> "sensorPortrait";
            case ANY -> "fullUser";
        };
        return """
                <manifest xmlns:android="http://schemas.android.com/apk/res/android"
                    package="%s" android:versionCode="%s" android:versionName="%s">
                  <uses-sdk android:minSdkVersion="%s" android:targetSdkVersion="%s"/>
                  <uses-feature android:glEsVersion="0x00030000" android:required="true"/>
                  <uses-feature android:name="android.hardware.touchscreen" android:required="false"/>
                  <uses-permission android:name="android.permission.VIBRATE"/>
                  <application android:name="dev.copra.android.GameProcess"
                      android:label="@string/name" android:icon="@mipmap/icon" android:appCategory="game"
                      android:enableOnBackInvokedCallback="true"
                      android:theme="@android:style/Theme.Material.NoActionBar.Fullscreen">
                    <activity android:name="%s" android:exported="true" android:launchMode="singleTask"
                        android:screenOrientation="%s" android:configChanges="%s">
                      <intent-filter>
                        <action android:name="android.intent.action.MAIN"/>
                        <category android:name="android.intent.category.LAUNCHER"/>
                      </intent-filter>
                    </activity>
                  </application>
                </manifest>
                """.formatted(
                        game.id(),
                        versionCode,
                        game.version(),
                        MIN_API,
                        TARGET_API,
                        Dex.launcherOf(game),
                        orientation,
                        CONFIG_CHANGES);
    }

    /**
     * Escapes all but letters and digits, since XML and aapt2 between them give a meaning to most punctuation. Characters
     * beyond 16 bits have no escape, and need none.
     */
    private static String asText(String text) {
        StringBuilder escaped = new StringBuilder();
        text.codePoints().forEach(character -> {
            if (Character.isLetterOrDigit(character) || !Character.isBmpCodePoint(character)) {
                escaped.appendCodePoint(character);
            } else {
                escaped.append(String.format(Locale.ROOT, "\\u%04x", character));
            }
        });
        return escaped.toString();
    }
}
