package dev.copra.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "doctor",
        description =
                "Say what this machine lacks for each target, and how to get it. It changes and downloads nothing,"
                        + " and exits with 1 if something needed is missing.")
final class DoctorCommand implements Callable<Integer> {
    private final Computer computer;
    private final Targets targets;

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec spec;

    DoctorCommand(Computer computer, Targets targets) {
        this.computer = computer;
        this.targets = targets;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Map<String, List<Finding>> report = new LinkedHashMap<>();
        report.put("every target", ToolchainNeeds.examine(computer));
        for (Target target : targets.all()) {
            report.put(target.name(), target.examine(computer));
        }

        PrintWriter out = spec.commandLine().getOut();
        report.forEach((section, findings) -> {
            out.println(section);
            for (Finding finding : findings) {
                out.printf(Locale.ROOT, "  %-8s %s%n", finding.level().name().toLowerCase(Locale.ROOT), finding.text());
            }
        });
        List<String> lacking = report.entrySet().stream()
                .filter(section ->
                        section.getValue().stream().anyMatch(finding -> finding.level() == Finding.Level.MISSING))
                .map(Map.Entry::getKey)
                .toList();
        out.println();
        out.println(
                lacking.isEmpty()
                        ? "Nothing needed is missing."
                        : "Something is missing for: " + String.join(", ", lacking) + ".");
        return lacking.isEmpty() ? ExitCode.OK : ExitCode.SOFTWARE;
    }
}
