package dev.copra.cli.android;

import dev.copra.cli.CommandException;
import dev.copra.cli.RecordingFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One phone or emulator, reached through adb. */
record Adb(Machine machine, Path program, String serial) {
    /** Looks in the SDK, then on the PATH. */
    static Optional<Path> find(Machine machine) {
        Stream<Path> inSdk = Sdk.find(machine).stream().map(sdk -> sdk.root().resolve("platform-tools"));
        // Windows spells it Path.
        Stream<Path> onPath = machine.variable("PATH").or(() -> machine.variable("Path")).stream()
                .flatMap(path -> Stream.of(path.split(File.pathSeparator)))
                .map(folder -> new File(folder.replace("\"", "")))
                .filter(folder -> folder.isAbsolute() && folder.isDirectory())
                .map(File::toPath);
        return Stream.concat(inSdk, onPath)
                .map(folder -> machine.programIn(folder, "adb"))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }

    /** Picks the device with this serial number or, given none, the only one. */
    static Adb connect(Machine machine, @Nullable String wanted) throws IOException, InterruptedException {
        Path program = find(machine)
                .orElseThrow(
                        () -> new CommandException(
                                "adb was not found in an Android SDK or on the PATH. Install"
                                        + " Android's platform tools, or copy the APK from copra build --target android to the phone."));
        Map<String, String> states = new TreeMap<>();
        machine.run("adb could not list the devices.", List.of(program, "devices"))
                .lines()
                .map(line -> line.split("\t", 2))
                .filter(columns -> columns.length == 2)
                .forEach(columns -> states.put(columns[0], columns[1].strip()));
        if (states.isEmpty()) {
            throw new CommandException("No Android device is connected. Plug one in and turn on USB debugging in its"
                    + " developer options, or start an emulator.");
        }
        String serial = Optional.ofNullable(wanted)
                .or(() -> machine.variable("ANDROID_SERIAL"))
                .orElse(states.size() == 1 ? states.keySet().iterator().next() : null);
        if (serial == null || !states.containsKey(serial)) {
            String fault = serial == null ? "Several devices are connected" : "No device is called \"" + serial + "\"";
            throw new CommandException(fault + ". Name one with --device: " + String.join(", ", states.keySet()) + ".");
        }
        if (!"device".equals(states.get(serial))) {
            throw new CommandException("The device " + serial + " is not ready: adb says \"" + states.get(serial)
                    + "\". Unlock it and allow USB debugging, or plug it in again.");
        }
        return new Adb(machine, program, serial);
    }

    /** Installs over an earlier build, which keeps its saves. */
    void install(Path apk, String id) throws IOException, InterruptedException {
        machine.run(
                "The game could not be installed. If the device has it with another key or a higher version, remove"
                        + " that with \"adb uninstall " + id + "\", which also deletes its saves.",
                List.of(program, "-s", serial, "install", "-r", apk));
    }

    void start(String id, String activity) throws IOException, InterruptedException {
        String failure = "The game was installed, but did not start.";
        // Quoted for the device's shell, to which a $ in a Java name would mean a variable.
        String output = machine.run(
                failure, List.of(program, "-s", serial, "shell", "am", "start", "-n", "'" + id + "/" + activity + "'"));
        // Older devices report success whatever happened.
        if (output.lines().anyMatch(line -> line.startsWith("Error"))) {
            throw new CommandException(output.strip() + "\n" + failure);
        }
    }

    /** Keeps an earlier run's recording from passing for the next one's. */
    void deleteRecording(String id) throws IOException, InterruptedException {
        machine.run(
                "The last run's recording could not be deleted.",
                List.of(program, "-s", serial, "shell", "rm", "-f", recordingOf(id)));
    }

    /** Does nothing until the game has written one. {@code draft} is a scratch file. */
    void fetchRecording(String id, Path draft, RecordingFiles destination) throws IOException, InterruptedException {
        String failure = "The recording could not be fetched from the device. What was fetched before is kept.";
        String file = recordingOf(id);
        String found =
                machine.run(failure, List.of(program, "-s", serial, "shell", "ls " + file + " 2>/dev/null; true"));
        if (!found.isBlank()) {
            machine.run(failure, List.of(program, "-s", serial, "pull", file, draft));
            destination.keep(Files.readAllBytes(draft));
        }
    }

    /** An id has only letters, digits, dots and underscores, so the device's shell takes this as it is. */
    private static String recordingOf(String id) {
        return "/sdcard/Android/data/" + id + "/files/last.replay";
    }
}
