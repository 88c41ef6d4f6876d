package dev.copra.cli.android;

import dev.copra.cli.Archive;
import dev.copra.cli.android.Downloads.Artifact;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What an APK is built with.
 *
 * @param framework Android's classes and resources
 * @param libraries all that a device provides: the framework, and Java's own classes if the framework lacks them
 */
record Tools(Path aapt2, Path r8, Path apksig, Path framework, List<Path> libraries) {
    private static final String BUILD_GROUP = "com.android.tools.build";
    private static final Artifact R8 = new Artifact("com.android.tools", "r8", "9.5.29", "");
    private static final Artifact APKSIG = new Artifact(BUILD_GROUP, "apksig", "9.5.3", "");
    private static final Artifact BUNDLETOOL = new Artifact(BUILD_GROUP, "bundletool", "1.18.3", "");
    private static final Artifact FRAMEWORK =
            new Artifact("org.robolectric", "android-all", "15-robolectric-13954326", "");

    /** Takes each tool from the installed SDK, and fetches those that it lacks. */
    static Tools find(Machine machine, Downloads downloads, Path scratch) throws IOException, InterruptedException {
        String system = machine.host().isWindows() ? "windows" : machine.host().isMac() ? "osx" : "linux";
        Artifact aapt2 = new Artifact(BUILD_GROUP, "aapt2", "9.5.3-16666295", system);
        Path aapt2Name = machine.programIn(Path.of(""), "aapt2");

        Map<Artifact, Path> found = new LinkedHashMap<>();
        Optional<Sdk> installed = Sdk.find(machine);
        if (installed.isPresent()) {
            Sdk sdk = installed.get();
            sdk.newest("build-tools", aapt2Name).ifPresent(file -> found.put(aapt2, file));
            sdk.newest("build-tools", Path.of("lib/d8.jar")).ifPresent(file -> found.put(R8, file));
            sdk.newest("build-tools", Path.of("lib/apksigner.jar")).ifPresent(file -> found.put(APKSIG, file));
            sdk.newest("platforms", Path.of("android.jar")).ifPresent(file -> found.put(FRAMEWORK, file));
        }
        if (!found.containsKey(FRAMEWORK)) {
            // R8 then has to read this JDK's classes, which the SDK's may be too old for.
            found.remove(R8);
        }
        List<Artifact> missing = new ArrayList<>(List.of(aapt2, R8, APKSIG, FRAMEWORK));
        missing.removeAll(found.keySet());
        List<Path> fetched = missing.isEmpty() ? List.of() : downloads.fetch("apk", missing);

        Path framework = pick(FRAMEWORK, found, fetched);
        Path linker = pick(aapt2, found, fetched);
        return new Tools(
                missing.contains(aapt2) ? unpack(linker, scratch.resolve(aapt2Name)) : linker,
                pick(R8, found, fetched),
                pick(APKSIG, found, fetched),
                framework,
                missing.contains(FRAMEWORK) ? List.of(javaLibrary(scratch), framework) : List.of(framework));
    }

    /** Returns the class path of bundletool, which is no part of the SDK. */
    static List<Path> bundletool(Downloads downloads) throws IOException, InterruptedException {
        return downloads.fetch("bundle", List.of(BUNDLETOOL));
    }

    /** Gathers the parts of this JDK that Android also has, so that R8 reports a use of AWT, say, as missing. */
    private static Path javaLibrary(Path scratch) throws IOException {
        Path file = scratch.resolve("java-library.jar");
        FileSystem jdk = FileSystems.getFileSystem(URI.create("jrt:/"));
        try (Archive jar = Archive.draft(file)) {
            for (String module : List.of("java.base", "java.logging")) {
                jar.addAll(
                        jdk.getPath("/modules", module),
                        name -> name.endsWith(".class") && name.contains("/"),
                        name -> name);
            }
        }
        return file;
    }

    private static Path pick(Artifact tool, Map<Artifact, Path> found, List<Path> fetched) {
        return Optional.ofNullable(found.get(tool))
                .or(() -> fetched.stream()
                        .filter(jar -> jar.endsWith(tool.fileName()))
                        .findFirst())
                .orElseThrow();
    }

    private static Path unpack(Path jar, Path program) throws IOException {
        try (FileSystem archive = FileSystems.newFileSystem(jar)) {
            Files.copy(
                    archive.getPath(String.valueOf(program.getFileName())),
                    program,
                    StandardCopyOption.REPLACE_EXISTING);
        }
        if (!program.toFile().setExecutable(true)) {
            throw new IOException(program + " cannot be made executable");
        }
        return program;
    }
}
