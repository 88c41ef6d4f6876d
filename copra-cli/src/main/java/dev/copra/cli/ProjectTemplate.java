package dev.copra.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes the files of a new project: the starter sample under a new name, with a pom and a README of its own. */
final class ProjectTemplate {
    static final String SAMPLE = "starter";

    private static final String SAMPLE_PACKAGE = "dev.copra.samples.starter";
    private static final String SAMPLE_TITLE = "\"Fruit Drop\"";
    private static final String SAMPLE_ID = "\"copra-starter\"";
    private static final Pattern BLANK = Pattern.compile("\\{\\{(\\w+)}}");

    private ProjectTemplate() {}

    /** Returns each file by its path in the project. */
    static SortedMap<String, byte[]> filesFor(Path folder, ProjectNames names, Home home) throws IOException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        Path sources = home.root().resolve("samples").resolve(SAMPLE).resolve("src");
        for (String file : Folders.filesIn(sources)) {
            String path = "src/" + file.replace(folderOf(SAMPLE_PACKAGE), folderOf(names.javaPackage()));
            if (!file.endsWith(".java")) {
                files.put(path, Files.readAllBytes(sources.resolve(file)));
            } else if (!file.endsWith("package-info.java")) {
                files.put(path, bytes(rename(Files.readString(sources.resolve(file)), names)));
            }
        }
        Map<String, String> values = Map.of(
                "groupId", names.groupId(),
                "artifactId", names.artifactId(),
                "package", names.javaPackage(),
                "packageFolder", folderOf(names.javaPackage()),
                "titleInPom", inPom(names.title()),
                "titleInMarkdown", names.title().replaceAll("[\\\\`*_\\[\\]<>&#~$|]", "\\\\$0"),
                "libUrl", libUrlIn(folder),
                "copraVersion", home.version());
        files.put("pom.xml", bytes(fill("pom.xml", values)));
        files.put("README.md", bytes(fill("README.md", values)));
        // Named without their dots, or Git and Maven would take them as Copra's own.
        files.put(".gitignore", bytes(fill("gitignore", values)));
        files.put("lib/.gitattributes", bytes(fill("gitattributes", values)));
        files.put("lib/LICENSE", Files.readAllBytes(home.root().resolve("LICENSE")));
        return files;
    }

    /** Returns one of the template's texts. Each blank is filled once, so a value that looks like a blank stays. */
    static String fill(String name, Map<String, String> values) throws IOException {
        try (InputStream in = Objects.requireNonNull(ProjectTemplate.class.getResourceAsStream("project/" + name))) {
            return BLANK.matcher(new String(in.readAllBytes(), StandardCharsets.UTF_8))
                    .replaceAll(blank -> Matcher.quoteReplacement(Objects.requireNonNull(values.get(blank.group(1)))));
        }
    }

    /** The title goes in last, so that nothing in it is replaced. */
    private static String rename(String source, ProjectNames names) {
        return source.replace(SAMPLE_PACKAGE, names.javaPackage())
                .replace(SAMPLE_ID, '"' + names.saveId() + '"')
                .replace(SAMPLE_TITLE, '"' + names.title().replaceAll("[\\\\\"]", "\\\\$0") + '"');
    }

    /** A pom cannot escape the start of a property's reference, so an invisible word joiner breaks it up. */
    private static String inPom(String text) {
        return Pom.escape(text).replace("${", "$&#x2060;{");
    }

    /** Maven misreads the encoded form of a path that is not ASCII, and the plain form of one with a percent sign. */
    private static String libUrlIn(Path folder) {
        return folder.toString().contains("%") ? "${project.baseUri}lib" : "file:///${project.basedir}/lib";
    }

    private static String folderOf(String javaPackage) {
        return javaPackage.replace('.', '/');
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
