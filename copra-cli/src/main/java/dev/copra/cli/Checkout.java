package dev.copra.cli;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A copy of Copra's repository, which holds the engine's source and the samples. */
record Checkout(Path root) {
    /** Returns the samples in alphabetical order. */
    List<Game> samples() throws IOException {
        List<Game> samples = new ArrayList<>();
        for (Path folder : list(root.resolve("samples"), "*")) {
            Game.in(folder).ifPresent(samples::add);
        }
        return samples;
    }

    /** Tells whether a project is part of the checkout's own build, unlike a game that merely lies in its folder. */
    boolean hasModule(Path project) throws IOException {
        Path path = root.toRealPath();
        if (!project.startsWith(path)) {
            return false;
        }
        String top = path.relativize(project).getName(0).toString();
        return top.equals("samples") || top.equals("checks") || top.startsWith("copra-");
    }

    /** Returns the folders of the Maven projects that a game may be built from, the parent included. */
    List<Path> engineProjects() throws IOException {
        List<Path> projects = list(root, "copra-*");
        projects.add(root);
        return projects;
    }

    private static List<Path> list(Path folder, String glob) throws IOException {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder, glob)) {
            stream.forEach(entries::add);
        }
        entries.sort(null);
        return entries;
    }
}
