package dev.copra.tools;

import dev.copra.platform.internal.AssetSource;
import dev.copra.tools.kinds.AssetKind;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** {@code copra check}: loads every file of an assets folder, and lists the faults. */
final class Check {
    private final Set<String> problems = new LinkedHashSet<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final NamesInCode names = new NamesInCode();

    private Check() {}

    static boolean run(Request request, PrintStream out) throws IOException {
        Path folder = Path.of(request.text("assets"));
        List<String> paths = FileTree.pathsUnder(folder);
        Check check = new Check();
        check.findClashes(paths);
        int loaded = check.loadAll(LooseFile.assetsIn(folder), request.all("--search-path"), paths);
        for (String sources : request.all("sources")) {
            check.names.compareWith(Path.of(sources), check.problems::add, check.warnings::add);
        }
        check.problems.forEach(problem -> out.println(problem.replace("\n", "\n  ")));
        check.warnings.forEach(warning -> out.println("Warning: " + warning));
        out.println(count(paths.size(), "file") + ", " + loaded + " loaded as assets, "
                + count(check.problems.size(), "problem") + ".");
        return check.problems.isEmpty();
    }

    private int loadAll(AssetSource assets, List<String> searchPaths, List<String> paths) {
        int loaded = 0;
        for (String path : paths) {
            Inspection found = Inspection.of(assets, searchPaths, path);
            if (found.error() != null) {
                problems.add(path + ": " + found.error());
            } else if (found.facts().get(AssetKind.UNUSABLE) instanceof String why) {
                problems.add(path + ": " + why);
            } else if (found.kind() != null) {
                loaded++;
            }
            warnings.addAll(found.warnings());
            names.addFile(path);
            if (found.facts().get("frames") instanceof Map<?, ?> frames) {
                frames.forEach(this::addFrame);
            }
        }
        return loaded;
    }

    private void addFrame(Object name, Object facts) {
        names.addFrame(name.toString());
        if (facts instanceof Map<?, ?> frame && frame.get("aliases") instanceof List<?> aliases) {
            aliases.forEach(alias -> names.addFrame(alias.toString()));
        }
    }

    private void findClashes(List<String> paths) {
        Map<String, String> byFoldedCase = new HashMap<>();
        for (String path : paths) {
            String other = byFoldedCase.putIfAbsent(path.toLowerCase(Locale.ROOT), path);
            if (other != null) {
                problems.add(path + ": It differs from \"" + other
                        + "\" only in case, so Windows and macOS can keep only one of them. Rename one.");
            }
        }
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
