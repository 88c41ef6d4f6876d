package dev.copra.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** One version of Copra's published files, in a folder laid out as a Maven repository. */
record Repository(Path folder, String version) {
    private static final String GROUP = "dev/copra";
    private static final String POM = ".pom";
    private static final String JAR = ".jar";
    private static final String SOURCES = "-sources.jar";
    private static final String JAVADOC = "-javadoc.jar";

    /** Returns the repository in a folder, or nothing if it holds no version of Copra. */
    static Optional<Repository> in(Path folder) throws IOException {
        return Folders.list(folder.resolve(GROUP).resolve(Modules.BOM), "[0-9]*").stream()
                .findFirst()
                .map(version -> new Repository(folder, String.valueOf(version.getFileName())));
    }

    /** Returns the version of an entry of a class path, if it is the engine's core from a Maven repository. */
    static Optional<String> versionOfCore(Path entry) {
        return Optional.ofNullable(entry.getParent())
                .filter(parent -> parent.endsWith(GROUP + "/copra-core/" + parent.getFileName()))
                .map(parent -> String.valueOf(parent.getFileName()));
    }

    /** Adds a module that Maven has packaged into {@code output}, a folder within the module's own. */
    void add(Path module, String output, boolean withJavadoc) throws IOException {
        String name = String.valueOf(module.getFileName());
        if (name.equals(Modules.BOM)) {
            add(module.resolve("pom.xml"), file(name, POM));
            return;
        }
        Path built = module.resolve(output);
        add(built.resolve("published-pom.xml"), file(name, POM));
        for (String ending : withJavadoc ? List.of(JAR, SOURCES, JAVADOC) : List.of(JAR, SOURCES)) {
            add(built.resolve(name + "-" + version + ending), file(name, ending));
        }
    }

    /** Returns what a project keeps of it, by path: the libraries with their sources, from which an IDE shows Javadoc. */
    SortedMap<String, byte[]> libraries() throws IOException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        for (String module : modules()) {
            for (String file : Folders.filesIn(folder.resolve(pathOf(module)))) {
                if (Modules.isLibrary(module) && !file.contains(JAVADOC)) {
                    String path = pathOf(module) + "/" + file;
                    files.put(path, Files.readAllBytes(folder.resolve(path)));
                }
            }
        }
        return files;
    }

    /** Tells whether each jar of a class path that has the name of one here has the same content too. */
    boolean matches(List<Path> classPath) throws IOException {
        for (String module : modules()) {
            Path own = file(module, JAR);
            for (Path entry : classPath) {
                if (entry.endsWith(folder.relativize(own)) && Files.mismatch(entry, own) != -1) {
                    return false;
                }
            }
        }
        return true;
    }

    /**
     * Puts every module into Maven's local repository, over any other build of this version. Maven does it, since only
     * Maven knows where that is and how it is kept.
     *
     * @param scratch a folder for the pom that asks for this
     */
    void install(Maven maven, Path scratch) throws IOException, InterruptedException {
        Pom.writeScaffold(scratch, "copra-install", installer());
        maven.run(scratch, List.of("validate"));
    }

    /** Installs, and in the same run of Maven fetches what a module needs. Returns its jar and then those. */
    List<Path> installAndResolve(String module, Maven maven, Path scratch) throws IOException, InterruptedException {
        Pom.writeScaffold(scratch, "copra-install", installer() + """
                <dependencies>
                  <dependency><groupId>dev.copra</groupId><artifactId>%s</artifactId><version>%s</version></dependency>
                </dependencies>
                """.formatted(module, version));
        maven.run(scratch, Dependencies.listedAfter("validate"));
        return Dependencies.read(scratch);
    }

    Path jar(String module) {
        return file(module, JAR);
    }

    private String installer() throws IOException {
        StringBuilder executions = new StringBuilder();
        for (String module : modules()) {
            Map<String, Path> files = new TreeMap<>(Map.of(
                    "pomFile", file(module, POM),
                    "file", file(module, module.equals(Modules.BOM) ? POM : JAR),
                    "sources", file(module, SOURCES),
                    "javadoc", file(module, JAVADOC)));
            files.values().removeIf(Files::notExists);
            executions.append("<execution><id>").append(module).append("</id><phase>validate</phase>");
            executions.append("<goals><goal>install-file</goal></goals><configuration>\n");
            files.forEach((tag, file) -> executions.append("<" + tag + ">" + Pom.escape(file) + "</" + tag + ">\n"));
            executions.append("</configuration></execution>\n");
        }
        return """
                <build><plugins><plugin>
                <artifactId>maven-install-plugin</artifactId><version>3.1.4</version>
                <executions>
                %s</executions>
                </plugin></plugins></build>
                """.formatted(executions);
    }

    private List<String> modules() throws IOException {
        return Folders.list(folder.resolve(GROUP), "copra-*").stream()
                .map(module -> String.valueOf(module.getFileName()))
                .toList();
    }

    private String pathOf(String module) {
        return GROUP + "/" + module + "/" + version;
    }

    private Path file(String module, String ending) {
        return folder.resolve(pathOf(module)).resolve(module + "-" + version + ending);
    }

    /** Writes a checksum beside the copy, since Maven warns of a file that has none. */
    private static void add(Path source, Path copy) throws IOException {
        byte[] content = Files.readAllBytes(source);
        Folders.write(copy, content);
        try {
            String sum =
                    HexFormat.of().formatHex(MessageDigest.getInstance("SHA-1").digest(content));
            Files.writeString(copy.resolveSibling(copy.getFileName() + ".sha1"), sum, StandardCharsets.US_ASCII);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-1.", e);
        }
    }
}
