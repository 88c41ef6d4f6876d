package dev.copra.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.copra.bench.api.Scenario;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command behind {@code scripts/bench}. */
@Command(
        name = "scripts/bench",
        sortOptions = false,
        description = "Measures Copra beside libGDX. With no names it runs everything, which takes some minutes.",
        footer = {
            "",
            "Exits 1 if a measurement fails or the engines' pictures differ, and 2 on wrong usage. A missed target is"
                    + " reported and is no failure.",
            "",
            "scripts/bench --pack DIR copies the benchmark to DIR, to be run on a Linux x64 machine that has only Java."
        })
public final class Bench implements Callable<Integer> {
    @Parameters(paramLabel = "NAME", description = "A scenario such as moving-100k, or heap, startup or pacing.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--json", paramLabel = "F", description = "Write the results to this file too.")
    private @Nullable Path jsonFile;

    @Option(
            names = "--measure",
            paramLabel = "PART",
            split = ",",
            description = "What to find out about each scenario: cpu (on a stub GL), picture (whether the engines"
                    + " agree) or frame (the whole frame on real GL). The default is all three with no names, and"
                    + " otherwise cpu,picture.")
    private List<Part> parts = new ArrayList<>();

    @Option(names = "--copra-only", description = "Leave libGDX out, for quick tuning.")
    private boolean copraOnly;

    @Option(
            names = "--jvm",
            paramLabel = "OPTION",
            description = "Pass an option to the measured JVMs, as in --jvm=-XX:+UseParallelGC. May be repeated.")
    private List<String> jvmOptions = new ArrayList<>();

    @Option(names = "--list", description = "List what can be run.")
    private boolean list;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this text.")
    @SuppressWarnings("UnusedVariable") // Picocli answers it.
    private boolean help;

    private final ObjectMapper json = new ObjectMapper();
    private final PrintWriter out;
    private final PrintWriter err;

    private Bench(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    public static void main(String[] args) {
        Runtime.getRuntime()
                .addShutdownHook(
                        new Thread(() -> ProcessHandle.current().children().forEach(ProcessHandle::destroy)));
        var defaults = new CommandLine(CommandLine.Model.CommandSpec.create());
        System.exit(run(defaults.getOut(), defaults.getErr(), args));
    }

    static int run(PrintWriter out, PrintWriter err, String... args) {
        return new CommandLine(new Bench(out, err))
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((mistake, words) -> {
                    err.println(mistake.getMessage() + ". Try scripts/bench --help.");
                    return ExitCode.USAGE;
                })
                .execute(args);
    }

    @Override
    public Integer call() throws InterruptedException {
        if (list) {
            Plan.STANDARD.forEach(name -> out.printf(Locale.ROOT, "%-16s%s%n", name, Plan.describe(name)));
            out.println("A scenario takes any size from 1k to 2m, as in actions-1m or mixed-10k.");
            return ExitCode.OK;
        }
        Set<String> plan;
        try {
            plan = Plan.resolve(names);
            checkOptions();
        } catch (IllegalArgumentException mistake) {
            err.println(mistake.getMessage());
            return ExitCode.USAGE;
        }
        ObjectNode results = json.createObjectNode();
        for (String name : plan) {
            err.printf(Locale.ROOT, "[%d/%d] %s%n", results.size() + 1, plan.size(), name);
            measure(name, results.putObject(name));
        }
        Targets.judge(results);
        Report.print(results, out);
        List<String> failures = failures(results);
        if (jsonFile != null) {
            try {
                json.writerWithDefaultPrettyPrinter().writeValue(jsonFile.toFile(), results);
            } catch (IOException e) {
                failures.add("The results were not saved: " + e.getMessage());
            }
        }
        failures.forEach(err::println);
        return failures.isEmpty() ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    static List<String> failures(ObjectNode results) {
        List<String> failures = new ArrayList<>();
        for (Map.Entry<String, JsonNode> entry : results.properties()) {
            if (entry.getValue().has(Report.ERROR)) {
                failures.add(entry.getKey() + " failed. "
                        + entry.getValue().path(Report.ERROR).asText());
            }
            if (!entry.getValue().at("/picture/same").asBoolean(true)) {
                failures.add(entry.getKey() + " failed. The engines drew different pictures.");
            }
        }
        return failures;
    }

    /** Finds mistakes before minutes are spent. */
    private void checkOptions() {
        if (copraOnly && parts.contains(Part.PICTURE)) {
            throw new IllegalArgumentException("Comparing pictures needs both engines. Leave out --copra-only.");
        }
        if (jsonFile != null) {
            Path folder = jsonFile.toAbsolutePath().getParent();
            if (folder == null || !Files.isDirectory(folder) || Files.isDirectory(jsonFile)) {
                throw new IllegalArgumentException(
                        "The results cannot be saved as " + jsonFile + ". Name a file in a folder that exists.");
            }
        }
    }

    private void measure(String name, ObjectNode result) throws InterruptedException {
        var jvms = new Jvms(jvmOptions);
        try {
            if (Plan.isScenario(name)) {
                for (Part part : partsOf(Scenario.named(name))) {
                    result.setAll(jvms.measure(name, part, copraOnly));
                }
            } else if (name.equals(Plan.HEAP)) {
                result.setAll(jvms.measure(name, Part.CPU, copraOnly));
            } else {
                result.setAll(WindowMeasure.run(name, jvms, copraOnly));
            }
        } catch (IOException e) {
            result.put(Report.ERROR, e.getMessage());
        }
    }

    private Set<Part> partsOf(Scenario scenario) {
        Set<Part> chosen = !parts.isEmpty()
                ? EnumSet.copyOf(parts)
                : names.isEmpty() ? EnumSet.allOf(Part.class) : EnumSet.of(Part.CPU, Part.PICTURE);
        if (copraOnly) {
            chosen.remove(Part.PICTURE);
        }
        if (scenario.kind().isTouch()) {
            chosen.remove(Part.FRAME);
        }
        return chosen;
    }
}
