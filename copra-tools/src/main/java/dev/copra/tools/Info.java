package dev.copra.tools;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** {@code copra info}: a line of facts, or an error, for each file. */
final class Info {
    /** A summary counts a list or table of more entries than this. */
    private static final int MOST_LISTED = 4;

    private Info() {}

    static boolean run(Request request, PrintStream out, PrintStream err) {
        boolean allSound = true;
        for (String given : request.all("FILE")) {
            Inspection found = inspect(given);
            found.warnings().forEach(warning -> err.println("Warning: " + warning));
            out.println(request.isSet("--json") ? jsonLine(given, found) : summary(given, found));
            allSound &= found.error() == null;
        }
        return allSound;
    }

    private static Inspection inspect(String given) {
        try {
            return Inspection.of(LooseFile.at(given));
        } catch (ToolException e) {
            return Inspection.failed(String.valueOf(e.getMessage()));
        }
    }

    private static String jsonLine(String given, Inspection found) {
        Map<String, Object> line = new LinkedHashMap<>();
        line.put("file", given);
        if (found.kind() == null) {
            line.put("error", String.valueOf(found.error()));
        } else {
            line.put("kind", found.kind().name());
            line.putAll(found.facts());
        }
        return Json.of(line);
    }

    private static String summary(String given, Inspection found) {
        if (found.kind() == null) {
            return given + ": "
                    + String.valueOf(found.error()).lines().map(Info::printable).collect(Collectors.joining("\n  "));
        }
        List<String> parts = new ArrayList<>(List.of(found.kind().name()));
        found.facts().forEach((name, value) -> {
            // A table, such as that of a sheet's frames, is for scripts.
            if (!(value instanceof Map)) {
                parts.add(name + " " + briefly(value));
            }
        });
        return given + ": " + printable(String.join(", ", parts));
    }

    /** A name in a file may hold a line end, or a code that a terminal would obey. */
    private static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }

    private static String briefly(Object value) {
        if (!(value instanceof List<?> list)) {
            return value.toString();
        }
        if (list.size() == 2 && list.get(0) instanceof Number) {
            return list.get(0) + "x" + list.get(1);
        }
        boolean isShort = list.size() <= MOST_LISTED && list.stream().noneMatch(Map.class::isInstance);
        return isShort ? list.toString() : String.valueOf(list.size());
    }
}
