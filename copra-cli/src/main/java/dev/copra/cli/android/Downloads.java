package dev.copra.cli.android;

import dev.copra.cli.CommandException;
import dev.copra.cli.Maven;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Fetches tools through Maven: from the repositories that it is set up with, and only if that fails from Google's. */
final class Downloads {
    /** Holds the address of Google's repository, or of a mirror. The project names no repository of its own accord. */
    static final String MIRROR_VARIABLE = "COPRA_GOOGLE_REPOSITORY";

    private static final Pattern PATH_SEPARATOR = Pattern.compile(File.pathSeparator, Pattern.LITERAL);

    record Artifact(String group, String name, String version, String classifier) {
        String fileName() {
            return name + "-" + version + (classifier.isEmpty() ? "" : "-" + classifier) + ".jar";
        }
    }

    private final Maven maven;
    private final String fallback;
    private final Path scratch;
    private final PrintWriter progress;

    Downloads(Maven maven, Machine machine, Path scratch, PrintWriter progress) {
        this.maven = maven;
        this.fallback = machine.variable(MIRROR_VARIABLE).orElse("");
        this.scratch = scratch;
        this.progress = progress;
    }

    /** Returns the artifacts' jars with their dependencies'. Maven starts only if this list has not been fetched yet. */
    List<Path> fetch(String listName, List<Artifact> artifacts) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(scratch.resolve(listName));
        if (!isComplete(folder, artifacts)) {
            String names = artifacts.stream().map(Artifact::name).collect(Collectors.joining(", "));
            progress.println("Fetching " + names + "...");
            try {
                resolve(folder, artifacts, "");
            } catch (CommandException notInDefault) {
                if (fallback.isEmpty()) {
                    throw unavailable(
                            names,
                            "Set " + MIRROR_VARIABLE + " to the address of Google's Maven repository",
                            notInDefault);
                }
                progress.println("Maven's own repositories did not have all of them. Trying " + fallback + "...");
                resolveWithFallback(folder, artifacts, names);
            }
        }
        return jarsListedIn(folder);
    }

    private void resolveWithFallback(Path folder, List<Artifact> artifacts, String names)
            throws IOException, InterruptedException {
        String url = fallback.replace("&", "&amp;").replace("<", "&lt;");
        try {
            resolve(folder, artifacts, "<repository><id>google</id><url>" + url + "</url></repository>");
        } catch (CommandException e) {
            throw unavailable(names, "Check the network", e);
        }
    }

    private static CommandException unavailable(String names, String advice, CommandException fromMaven) {
        String mavenSaid = String.valueOf(fromMaven.getMessage())
                .lines()
                .filter(line -> line.startsWith("["))
                .collect(Collectors.joining("\n"));
        return new CommandException(
                mavenSaid + "\nThe Android tools (" + names + ") could not be fetched. " + advice + ", or set"
                        + " ANDROID_HOME to an SDK with build tools and a platform of version 35 or later.",
                fromMaven);
    }

    private void resolve(Path folder, List<Artifact> artifacts, String repositories)
            throws IOException, InterruptedException {
        String dependencies = artifacts.stream()
                .map(artifact ->
                        """
                            <dependency>
                              <groupId>%s</groupId>
                              <artifactId>%s</artifactId>
                              <version>%s</version>
                              <classifier>%s</classifier>
                            </dependency>
                        """.formatted(artifact.group(), artifact.name(), artifact.version(), artifact.classifier()))
                .collect(Collectors.joining());
        Files.writeString(folder.resolve("pom.xml"), """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>dev.copra</groupId>
                  <artifactId>copra-android-tools</artifactId>
                  <version>0</version>
                  <repositories>%s</repositories>
                  <dependencies>
                %s  </dependencies>
                </project>
                """.formatted(repositories, dependencies));
        maven.run(
                folder,
                List.of(
                        // Or Maven would go by a failure that it remembers from earlier today.
                        "--update-snapshots",
                        "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath",
                        "-DoutputEncoding=UTF-8",
                        "-Dmdep.outputFile=jars"));
    }

    private static boolean isComplete(Path folder, List<Artifact> artifacts) throws IOException {
        if (!Files.exists(folder.resolve("jars"))) {
            return false;
        }
        List<Path> jars = jarsListedIn(folder);
        return jars.stream().allMatch(Files::exists)
                && artifacts.stream()
                        .allMatch(artifact -> jars.stream().anyMatch(jar -> jar.endsWith(artifact.fileName())));
    }

    private static List<Path> jarsListedIn(Path folder) throws IOException {
        return PATH_SEPARATOR
                .splitAsStream(Files.readString(folder.resolve("jars")).strip())
                .map(Path::of)
                .toList();
    }
}
