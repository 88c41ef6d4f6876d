package dev.copra.cli.android;

import dev.copra.cli.Archive;
import dev.copra.cli.Build;
import dev.copra.cli.CommandException;
import dev.copra.cli.licences.Notices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One build's code, resources and assets, which go into an APK or an app bundle. */
final class Packager {
    /** Where the Android adapter looks for the default font. */
    private static final String FONT_FOLDER = "copra-fonts";

    private final Machine machine;
    private final Downloads downloads;
    private final Tools tools;
    private final AppResources resources;
    private final Path assets;
    private final Path dex;
    private final Path drafts;

    /** Makes the parts, in the build's scratch folder. */
    Packager(Machine machine, Build build, int versionCode, Map<String, byte[]> moreAssets)
            throws IOException, InterruptedException {
        this.machine = machine;
        Path toolFolder = Files.createDirectories(build.scratch().resolve("tools"));
        downloads = new Downloads(build.maven(), machine, toolFolder, build.progress());
        tools = Tools.find(machine, downloads, toolFolder);
        List<Path> classPath = new ArrayList<>(build.classPath());
        classPath.addAll(build.classPathOf("copra-android"));

        build.progress().println("Packaging for Android...");
        resources =
                AppResources.compile(machine, tools, build.metadata(), versionCode, build.emptyScratch("resources"));
        assets = build.emptyScratch("assets");
        build.copyAssetsTo(assets);
        for (String reserved : List.of(FONT_FOLDER, Notices.FILE)) {
            if (Files.exists(assets.resolve(reserved))) {
                throw new CommandException(
                        "The game's assets include " + reserved + ", a name that Copra uses on Android. Rename it.");
            }
        }
        Files.write(
                assets.resolve(Notices.FILE),
                Notices.of(build.classPath(), build.progress()).bytes(Notices.FONTS, Notices.DEXER));
        for (Map.Entry<String, byte[]> asset : moreAssets.entrySet()) {
            Path file = assets.resolve(asset.getKey());
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            Files.write(file, asset.getValue());
        }
        build.copyDefaultFontsTo(assets.resolve(FONT_FOLDER));
        dex = Dex.compile(machine, tools, build, classPath);
        drafts = build.emptyScratch("drafts");
    }

    Path writeApk(SigningKey key, Path file) throws IOException, InterruptedException {
        Path unsigned = drafts.resolve("unsigned.apk");
        try (Archive apk = Archive.zip(unsigned)) {
            apk.addAll(resources.linkForApk(), name -> name);
            apk.addAll(dex, name -> name);
            // Not through aapt2, which leaves out folders whose names start with an underscore, among others.
            apk.addAll(assets, name -> "assets/" + name);
        }
        Path signed = drafts.resolve("signed.apk");
        Signer.signApk(tools.apksig(), key, unsigned, signed);
        return Files.move(signed, file, StandardCopyOption.REPLACE_EXISTING);
    }

    Path writeBundle(SigningKey key, Path file) throws IOException, InterruptedException {
        Path base = drafts.resolve("base.zip");
        try (Archive module = Archive.zip(base)) {
            module.addAll(
                    resources.linkForBundle(), name -> name.equals("AndroidManifest.xml") ? "manifest/" + name : name);
            module.addAll(dex, name -> "dex/" + name);
            module.addAll(assets, name -> "assets/" + name);
        }
        Path unsigned = drafts.resolve("unsigned.aab");
        machine.runJava(
                "bundletool could not make the app bundle. Its messages are above.",
                Tools.bundletool(downloads),
                "com.android.tools.build.bundletool.BundleToolMain",
                List.of("build-bundle", "--modules=" + base, "--output=" + unsigned));
        Path signed = drafts.resolve("signed.aab");
        Signer.signBundle(key, unsigned, signed);
        return Files.move(signed, file, StandardCopyOption.REPLACE_EXISTING);
    }
}
