package dev.copra.cli.desktop;

import dev.copra.cli.CommandException;
import dev.copra.cli.Contents;
import dev.copra.cli.Folders;
import dev.copra.cli.Library;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleDescriptor.Requires;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/** A Java runtime of only those modules of the JDK that a game uses. */
final class TrimmedRuntime {
    /** No class names these, but text in GBK and the like needs the first, and HTTPS on older JDKs the second. */
    private static final List<String> SERVICE_PROVIDERS = List.of("jdk.charsets", "jdk.crypto.ec");

    /** Its player, which the engine never calls, would bring in all of AWT. */
    private static final String NEEDS_ONLY_THE_BASE = "jlayer";

    private TrimmedRuntime() {}

    /** Returns the modules of the JDK that the jars need, and those asked for. */
    static SortedSet<String> modulesFor(List<Path> jars, List<String> askedFor, Jdk jdk) throws IOException {
        SortedSet<String> modules = new TreeSet<>(SERVICE_PROVIDERS);
        modules.add("java.base");
        List<Path> undeclared = new ArrayList<>();
        for (Path jar : jars) {
            Optional<ModuleDescriptor> descriptor = GameModules.descriptorIn(jar);
            if (descriptor.isPresent()) {
                descriptor.get().requires().stream()
                        .filter(needed -> !needed.modifiers().contains(Requires.Modifier.STATIC))
                        .forEach(needed -> modules.add(needed.name()));
            } else if (!Library.at(jar.getFileName()).name().equals(NEEDS_ONLY_THE_BASE)) {
                undeclared.add(jar);
            }
        }
        modules.addAll(usedBy(undeclared, jdk));
        ModuleFinder system = ModuleFinder.ofSystem();
        modules.removeIf(name -> system.find(name).isEmpty());
        for (String name : askedFor) {
            if (system.find(name).isEmpty()) {
                throw new CommandException(
                        "--add-modules names " + name + ", which this JDK lacks. java --list-modules lists them.");
            }
            modules.add(name);
        }
        return modules;
    }

    /** Returns a runtime within a folder, which is linked only if the folder has none of this JDK and these modules. */
    static Path link(SortedSet<String> modules, Jdk jdk, Path folder) throws IOException {
        Path runtime = folder.resolve("runtime");
        Path stamp = folder.resolve("runtime-linked-from");
        String recipe = jdk.host().javaHome() + " " + Runtime.version() + " " + modules;
        if (Files.exists(runtime)
                && Files.exists(stamp)
                && Files.readString(stamp).equals(recipe)) {
            return runtime;
        }
        Files.deleteIfExists(stamp);
        Folders.delete(runtime);
        // Not --strip-debug, which fails on a Linux without binutils. Not compressed, which would slow every start.
        jdk.run(
                "jlink",
                List.of(
                        "--add-modules=" + String.join(",", modules),
                        "--strip-java-debug-attributes",
                        "--strip-native-commands",
                        "--no-header-files",
                        "--no-man-pages",
                        "--output=" + runtime));
        replaceLinks(runtime);
        Files.writeString(stamp, recipe);
        return runtime;
    }

    private static List<String> usedBy(List<Path> jars, Jdk jdk) {
        if (jars.isEmpty()) {
            return List.of();
        }
        List<Object> arguments = new ArrayList<>(
                List.of("--multi-release", jdk.host().javaVersion(), "--ignore-missing-deps", "--print-module-deps"));
        arguments.addAll(jars);
        return List.of(jdk.run("jdeps", arguments).split("[,\\s]+"));
    }

    /** Links would not survive the copy to the output folder, and on macOS the image is signed before that. */
    private static void replaceLinks(Path runtime) throws IOException {
        for (Path file : Contents.filesUnder(runtime).values()) {
            if (Files.isSymbolicLink(file)) {
                Files.copy(file.toRealPath(), file, StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }
}
