package dev.copra.web.compiler;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.callgraph.CallGraph;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.callgraph.CallSite;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.CallLocation;
import org.teavm.model.MethodReference;
import org.teavm.model.TextLocation;
import org.teavm.tooling.TeaVMTool;

/** TeaVM's problems and the calls that lead to them, in the form that the copra command's {@code MissingCalls} reads. */
public final class Report {
    private static final String NOT_FOUND = "(Class|Method|Field) \\{\\{.0}} was not found";

    private final Set<String> rows = new LinkedHashSet<>();
    private final Set<MethodReference> seen = new HashSet<>();
    private final Queue<MethodReference> untraced = new ArrayDeque<>();

    private Report() {}

    public static void write(TeaVMTool tool, Path file) throws IOException {
        Report report = new Report();
        tool.getProblemProvider().getSevereProblems().forEach(report::addProblem);
        report.addCallers(tool.getDependencyInfo().getCallGraph());
        Files.write(file, report.rows);
    }

    private void addProblem(Problem problem) {
        CallLocation place = problem.getLocation();
        MethodReference method = place == null ? null : place.getMethod();
        TextLocation line = place == null ? null : place.getSourceLocation();
        if (problem.getText().matches(NOT_FOUND)) {
            add("lacks", String.valueOf(problem.getParams()[0]), method, line);
        } else {
            var text = new DefaultProblemTextConsumer();
            problem.render(text);
            add("fails", text.getText().replaceAll("\\s+", " "), method, line);
        }
    }

    private void addCallers(CallGraph graph) {
        for (MethodReference method = untraced.poll(); method != null; method = untraced.poll()) {
            CallGraphNode node = graph.getNode(method);
            if (node == null) {
                continue;
            }
            for (CallSite site : node.getCallerCallSites()) {
                for (CallGraphNode caller : site.getCallers()) {
                    if (site.getLocations(caller).isEmpty()) {
                        add("calls", method.toString(), caller.getMethod(), null);
                    }
                    for (TextLocation line : site.getLocations(caller)) {
                        add("calls", method.toString(), caller.getMethod(), line);
                    }
                }
            }
        }
    }

    private void add(String kind, String used, @Nullable MethodReference method, @Nullable TextLocation line) {
        String place = line == null ? "\t0" : Objects.toString(line.getFileName(), "") + "\t" + line.getLine();
        rows.add(String.join("\t", kind, used, Objects.toString(method, ""), place));
        if (method != null && seen.add(method)) {
            untraced.add(method);
        }
    }
}
