package dev.copra.cli.web;

import dev.copra.cli.Build;
import dev.copra.cli.CommandException;
import dev.copra.cli.Hashes;
import dev.copra.cli.Host;
import dev.copra.cli.Processes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** WAV copies of a game's Ogg files, for browsers with no Vorbis decoder. They are kept from build to build. */
final class VorbisStandIns {
    private static final byte[] OGG = "OggS".getBytes(StandardCharsets.US_ASCII);

    private VorbisStandIns() {}

    /** Converts what is new, and returns the copies by the paths of their assets. */
    static Map<String, Path> update(Build build, Path assetFolder, List<String> assets)
            throws IOException, InterruptedException {
        Path folder = Files.createDirectories(build.scratch().resolve("stand-ins"));
        Map<String, Path> standIns = new HashMap<>();
        List<Path> originals = new ArrayList<>();
        for (String asset : assets) {
            if (isOgg(assetFolder.resolve(asset))) {
                byte[] content = Files.readAllBytes(assetFolder.resolve(asset));
                String name = Hashes.of(content);
                Path standIn = folder.resolve(name + ".wav");
                standIns.put(asset, standIn);
                if (!Files.exists(standIn)) {
                    originals.add(Files.write(folder.resolve(name + ".ogg"), content));
                }
            }
        }
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                if (!standIns.containsValue(file) && !originals.contains(file)) {
                    Files.delete(file);
                }
            }
        }
        if (!originals.isEmpty()) {
            convert(build, folder);
        }
        return standIns;
    }

    private static boolean isOgg(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(OGG.length), OGG);
        }
    }

    private static void convert(Build build, Path folder) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(Host.current().javaCommand());
        command.addAll(List.of("-cp", Processes.classPath(build.classPathOf("copra-tools"))));
        command.addAll(List.of("dev.copra.tools.Tools", "stand-ins", "FOLDER=" + folder));
        build.progress().println("Converting sounds for browsers that lack Ogg Vorbis...");
        Process tool = Processes.start(new ProcessBuilder(command).redirectErrorStream(true));
        String said = new String(tool.getInputStream().readAllBytes(), Charset.defaultCharset());
        if (tool.waitFor() != 0) {
            throw new CommandException(said.strip() + "\nThe game's Ogg files could not be converted.");
        }
    }
}
