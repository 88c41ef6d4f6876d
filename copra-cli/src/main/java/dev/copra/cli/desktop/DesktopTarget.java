package dev.copra.cli.desktop;

import dev.copra.cli.Build;
import dev.copra.cli.CommandException;
import dev.copra.cli.Computer;
import dev.copra.cli.Finding;
import dev.copra.cli.OutputFolder;
import dev.copra.cli.Target;
import dev.copra.cli.licences.Notices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** {@code --target desktop}: one jar for every system, and an app image with its own Java for this one. */
public final class DesktopTarget implements Target {
    private static final String LEDGER = "copra-desktop-files.txt";

    private final Options options = new Options();

    public DesktopTarget() {}

    @Override
    public String name() {
        return "desktop";
    }

    @Override
    public List<Object> buildOptions() {
        return List.of(options);
    }

    @Override
    public Path build(Build build, Path out) throws IOException, InterruptedException {
        Path draft = build.emptyScratch("draft");
        String jar = FileNames.of(build.metadata()) + ".jar";
        build.progress().println("Writing the jar...");
        Notices notices = Notices.of(build.desktopClassPath(), build.progress());
        Files.write(draft.resolve(Notices.FILE), notices.bytes());
        GameJar.write(build.metadata(), build.desktopClassPath(), notices.bytes(), draft.resolve(jar));

        Jdk jdk = new Jdk(Computer.current());
        String lack = options.jarOnly ? null : jdk.lack();
        Path launcher = null;
        if (lack != null) {
            build.progress().println("There is only the jar, and no app image. " + lack);
        } else if (!options.jarOnly) {
            try {
                launcher = draft.relativize(new AppImage(jdk, build).write(options.modules, notices, draft));
            } catch (CommandException e) {
                // Aside, so that an earlier build in the output folder stays whole.
                Path kept = Files.move(
                        draft.resolve(jar), build.scratch().resolve(jar), StandardCopyOption.REPLACE_EXISTING);
                throw new CommandException(
                        e.getMessage() + "\nThe jar is at " + kept + ". With --jar-only, it alone is built.", e);
            }
        }
        new OutputFolder(out, LEDGER).copy(draft);
        if (launcher != null) {
            build.progress().println("The app image, which needs no Java, starts with " + out.resolve(launcher));
        }
        return out.resolve(jar);
    }

    @Override
    public List<Finding> examine(Computer computer) throws InterruptedException {
        List<Finding> findings = new ArrayList<>(DesktopNeeds.examine(computer));
        String lack = new Jdk(computer).lack();
        findings.add(
                lack == null
                        ? Finding.ok("jlink and jpackage, for an app image")
                        : Finding.note("copra build will write a jar, but no app image. " + lack));
        return findings;
    }

    private static final class Options {
        @Option(names = "--jar-only", description = "Desktop: write no app image.")
        boolean jarOnly;

        @Option(
                names = "--add-modules",
                split = ",",
                paramLabel = "MODULE",
                description = "Desktop: put more of the JDK in the app image, such as jdk.localedata.")
        List<String> modules = new ArrayList<>();
    }
}
