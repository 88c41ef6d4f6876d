package dev.copra.cli;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** Writes the zip that unpacks to an {@link Installation}. */
final class Release {
    private static final String LAUNCHER = "bin/copra";

    private final Checkout checkout;

    /** The one folder at the top of the zip. */
    private final Path top;

    private Release(Checkout checkout, Path top) {
        this.checkout = checkout;
        this.top = top;
    }

    /**
     * Returns the zip, which takes the place of an earlier one only once it is whole.
     *
     * @param output the folder within each module that Maven has packaged it into
     */
    static Path write(Checkout checkout, String output, boolean withJavadoc, Path folder) throws IOException {
        String name = "copra-" + checkout.version();
        Path draft = checkout.scratch().resolve("release.zip");
        Files.deleteIfExists(draft);
        try (FileSystem zip =
                FileSystems.newFileSystem(draft, Map.of("create", true, "enablePosixFileAttributes", true))) {
            Release release = new Release(checkout, zip.getPath("/", name));
            release.addModules(output, withJavadoc);
            release.addCommand(output);
            release.addSamples();
            release.addManual();
            release.setPermissions();
        }
        return Files.move(draft, folder.resolve(name + ".zip"), StandardCopyOption.REPLACE_EXISTING);
    }

    private void addModules(String output, boolean withJavadoc) throws IOException {
        Repository repository = new Repository(top.resolve(Installation.REPOSITORY), checkout.version());
        for (String module : checkout.modules()) {
            if (!module.equals(Modules.COMMAND)) {
                repository.add(checkout.root().resolve(module), output, withJavadoc);
            }
        }
    }

    private void addCommand(String output) throws IOException {
        Path module = checkout.root().resolve(Modules.COMMAND);
        String jar = Modules.COMMAND + "-" + checkout.version() + ".jar";
        copy(module.resolve(output).resolve(jar), "lib/" + jar);
        // The checkout's launcher, which started this program, has gathered them there.
        copyAll(module.resolve(Checkout.QUICK_OUTPUT).resolve("lib"), "lib/");
        copy(checkout.root().resolve("scripts/toolchain.sh"), "lib/toolchain.sh");
        copyAll(module.resolve("src/release"), "");
    }

    /** Each becomes a project that stands alone, without its tests. The starter's are part of every new project. */
    private void addSamples() throws IOException {
        String parent = ProjectTemplate.fill("sample-parent.xml", Map.of("copraVersion", checkout.version()));
        for (Game sample : checkout.samples()) {
            String folder = "samples/" + sample.name() + "/";
            String sources = sample.name().equals(ProjectTemplate.SAMPLE) ? "src/" : "src/main/";
            copyAll(sample.folder().resolve(sources), folder + sources);
            String pom = Files.readString(sample.pom().file())
                    .replaceFirst("(?s)<parent>.*</parent>", Matcher.quoteReplacement(parent.strip()))
                    .replaceFirst(
                            "<properties>",
                            "$0\n    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>")
                    .replaceAll("(?s)\\s*<dependency>((?!</dependency>).)*<scope>test</scope>.*?</dependency>", "");
            Files.writeString(top.resolve(folder + "pom.xml"), pom);
        }
    }

    private void addManual() throws IOException {
        for (String file : List.of("README.md", "README.zh-CN.md", "LICENSE")) {
            copy(checkout.root().resolve(file), file);
        }
        copyAll(checkout.root().resolve("docs"), "docs/");
    }

    /** From the names, since a checkout on Windows has no permissions to copy. */
    private void setPermissions() throws IOException {
        try (Stream<Path> walk = Files.walk(top)) {
            for (Path entry : walk.toList()) {
                boolean isExecutable = Files.isDirectory(entry) || entry.endsWith(LAUNCHER);
                Files.setPosixFilePermissions(
                        entry, PosixFilePermissions.fromString(isExecutable ? "rwxr-xr-x" : "rw-r--r--"));
            }
        }
    }

    private void copyAll(Path folder, String prefix) throws IOException {
        for (String file : Folders.filesIn(folder)) {
            copy(folder.resolve(file), prefix + file);
        }
    }

    private void copy(Path file, String path) throws IOException {
        Folders.write(top.resolve(path), Files.readAllBytes(file));
    }
}
