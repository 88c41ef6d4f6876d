package dev.copra.cli.desktop;

import dev.copra.cli.Computer;
import dev.copra.cli.Finding;
import dev.copra.cli.Host;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What {@code copra run} needs. SDL, OpenAL and FreeType come with the engine, and the rest is the system's. */
final class DesktopNeeds {
    private static final String TRY_IT = "To try it: copra run hello --headless";

    private DesktopNeeds() {}

    static List<Finding> examine(Computer computer) throws InterruptedException {
        Host host = computer.host();
        String machine = host.osName() + " on " + computer.processor();
        boolean knownSystem = computer.isLinux() || host.isWindows() || host.isMac();
        if (!knownSystem || !(computer.isX64() || computer.processor().equals("aarch64"))) {
            return List.of(
                    Finding.missing("Native libraries for " + machine + ". Use Linux, Windows or macOS with a JDK"
                            + " for x64 or arm64, or play in a browser with --target web."));
        }
        Finding supported = Finding.ok(machine);
        Set<String> libraries = computer.isLinux() ? sharedLibraries(computer) : Set.of();
        if (libraries.isEmpty()) {
            return List.of(
                    supported,
                    Finding.note("OpenGL 3.3 comes with the graphics driver, and was not checked. " + TRY_IT));
        }
        return List.of(supported, openGl(libraries), display(computer, libraries), sound(libraries));
    }

    /** Returns the names that the dynamic linker knows, or none on a system that keeps no such list. */
    private static Set<String> sharedLibraries(Computer computer) throws InterruptedException {
        Optional<String> listing = computer.programs().outputOf(List.of("/sbin/ldconfig", "-p"));
        return listing.orElse("")
                .lines()
                .filter(line -> line.contains("=>") && line.contains(computer.isX64() ? "x86-64" : "AArch64"))
                .map(line -> line.strip().split(" ", 2)[0])
                .collect(Collectors.toSet());
    }

    private static Finding openGl(Set<String> libraries) {
        boolean hasDriver = libraries.stream().anyMatch(name -> name.startsWith("libEGL_"));
        return hasDriver && libraries.containsAll(List.of("libEGL.so.1", "libGL.so.1"))
                ? Finding.ok("OpenGL's libraries and a driver")
                : Finding.missing("OpenGL. Install your GPU's driver, or Mesa. On Debian and Ubuntu:"
                        + " sudo apt-get install libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri");
    }

    private static Finding display(Computer computer, Set<String> libraries) {
        if (computer.hasVariable("WAYLAND_DISPLAY") && libraries.contains("libwayland-client.so.0")) {
            return Finding.ok("A Wayland display");
        }
        if (!computer.hasVariable("DISPLAY")) {
            return Finding.note(
                    "No display is set, so games are drawn offscreen. For a window, run from a desktop session.");
        }
        return libraries.containsAll(List.of("libX11.so.6", "libXext.so.6"))
                ? Finding.ok("An X11 display")
                : Finding.missing("X11's libraries. On Debian and Ubuntu:"
                        + " sudo apt-get install libx11-6 libxext6 libxcursor1 libxi6 libxrandr2");
    }

    private static Finding sound(Set<String> libraries) {
        return Stream.of("libpipewire-0.3.so.0", "libpulse.so.0", "libasound.so.2")
                        .anyMatch(libraries::contains)
                ? Finding.ok("A sound library")
                : Finding.note("There is no sound library, so games are silent. Install PipeWire, PulseAudio or ALSA.");
    }
}
