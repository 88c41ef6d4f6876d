package dev.copra.cli.desktop;

import dev.copra.cli.Build;
import dev.copra.cli.Host;
import dev.copra.cli.Metadata;
import dev.copra.cli.licences.Notices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A folder with a launcher, the game and a Java runtime, for the system that builds it. */
final class AppImage {
    private final Jdk jdk;
    private final Host host;
    private final Build build;
    private final Metadata game;

    AppImage(Jdk jdk, Build build) {
        this.jdk = jdk;
        this.host = jdk.host();
        this.build = build;
        this.game = build.metadata();
    }

    /** Writes the image into a folder, and returns its launcher. */
    Path write(List<String> extraModules, Notices notices, Path folder) throws IOException {
        build.progress().println("Making the app image...");
        Path input = build.emptyScratch("input");
        Path jarFolder = build.emptyScratch("jars");
        AppFiles files = AppFiles.write(game, build.desktopClassPath(), jdk.computer(), jarFolder, input);
        Path runtime =
                TrimmedRuntime.link(TrimmedRuntime.modulesFor(files.jars(), extraModules, jdk), jdk, build.scratch());

        // macOS shows this name under the icon.
        String name = host.isMac() ? FileNames.of(game).replace('-', ' ') : FileNames.of(game);
        List<Object> arguments = new ArrayList<>(List.of("--type", "app-image", "--name", name, "--dest", folder));
        arguments.addAll(List.of("--input", input, "--runtime-image", runtime));
        arguments.addAll(presentation());
        List<String> javaOptions = new ArrayList<>(host.javaOptions());
        javaOptions.add("-Dorg.lwjgl.librarypath=$APPDIR/" + AppFiles.NATIVES);
        Optional<GameModules> modules = GameModules.of(files, build.progress());
        if (modules.isPresent()) {
            arguments.addAll(List.of(
                    "--module-path", jarFolder, "--module", modules.get().game() + "/" + game.startClass()));
            javaOptions.add("--add-modules=ALL-MODULE-PATH");
            javaOptions.add(
                    "--enable-native-access=" + String.join(",", modules.get().names()));
        } else {
            for (Path jar : files.jars()) {
                Files.move(jar, input.resolve(jar.getFileName()));
            }
            arguments.addAll(List.of("--main-jar", files.gameJar().getFileName(), "--main-class", game.startClass()));
        }
        javaOptions.forEach(option -> arguments.addAll(List.of("--java-options", option)));
        byte[] licences = notices.bytes(Notices.JAVA_RUNTIME);
        if (host.isMac()) {
            // Nothing may be added to a bundle once jpackage has signed it.
            Files.write(input.resolve(Notices.FILE), licences);
        }
        jdk.run("jpackage", arguments);
        if (!host.isMac()) {
            Files.write(folder.resolve(name).resolve(Notices.FILE), licences);
        }
        return launcherIn(folder, name);
    }

    private List<Object> presentation() throws IOException {
        List<Object> arguments = new ArrayList<>();
        arguments.addAll(List.of("--icon", IconFiles.write(game.icon(), host, build.emptyScratch("icon"))));
        arguments.addAll(List.of("--app-version", versionFor(host, game.version())));
        // jpackage takes a word that starts with @ for a file of arguments, and one that starts with - for an option.
        arguments.addAll(List.of("--description", game.name().replaceFirst("^[@-]", " $0")));
        if (host.isMac()) {
            arguments.addAll(List.of("--mac-package-identifier", game.id().replace('_', '-')));
        }
        return arguments;
    }

    /** Windows and macOS take numbers alone, and on macOS jpackage refuses a version that starts with 0. */
    static String versionFor(Host host, String version) {
        String numbers = version.replaceFirst("[-+].*", "");
        return host.isMac() && numbers.matches("0+(\\..*)?") ? "1" : numbers;
    }

    private Path launcherIn(Path folder, String name) {
        if (host.isMac()) {
            return folder.resolve(name + ".app");
        }
        return folder.resolve(name).resolve(host.isWindows() ? name + ".exe" : "bin/" + name);
    }
}
