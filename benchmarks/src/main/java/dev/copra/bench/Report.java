package dev.copra.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Prints results as tables. */
final class Report {
    /** The keys under which a result says why it has no figures. */
    static final String SKIPPED = "skipped";

    static final String ERROR = "error";

    private final ObjectNode results;
    private final PrintWriter out;

    private Report(ObjectNode results, PrintWriter out) {
        this.results = results;
        this.out = out;
    }

    static void print(ObjectNode results, PrintWriter out) {
        var report = new Report(results, out);
        report.scenarios();
        report.others();
        report.targets();
        report.gaps();
        out.flush();
    }

    private void scenarios() {
        table(
                "Engine CPU, ms a frame or tap",
                "/copraDrawCalls",
                List.of("Copra", "scene2d", "raw", "scene2d/Copra", "raw/Copra"),
                List.of("/copraMs", "/gdxMs", "/rawMs", "/ratio", "/rawRatio"));
        table(
                "A frame's counts",
                "/copraDrawCalls",
                List.of("Copra draws", "scene2d", "Copra uploads, B", "scene2d", "Copra allocates, B", "scene2d"),
                Stream.of("DrawCalls", "UploadedBytes", "AllocatedBytes")
                        .flatMap(count -> Stream.of("/copra" + count, "/gdx" + count))
                        .toList());
        table(
                "Whole frame, ms",
                "/frame/copraMs",
                List.of("Copra", "scene2d", "scene2d/Copra", "drawn by"),
                List.of("/frame/copraMs", "/frame/gdxMs", "/frame/ratio", "/frame/renderer"));
        table(
                "Fraction of pixels unlike Copra's",
                "/picture/same",
                List.of("scene2d", "raw", "same picture"),
                List.of("/picture/gdxDifferingFraction", "/picture/rawDifferingFraction", "/picture/same"));
    }

    private void others() {
        table(
                "Bytes a sprite",
                "/copraBytesPerSprite",
                List.of("Copra", "scene2d", "Copra with action", "scene2d"),
                List.of("/copraBytesPerSprite", "/gdxBytesPerSprite", "/copraBytesWithAction", "/gdxBytesWithAction"));
        JsonNode startup = results.path(Plan.STARTUP);
        if (startup.has("copraMs")) {
            print(List.of(
                    List.of("Launch to first frame, ms", "Copra", "libGDX", "libGDX/Copra", "on"),
                    row(Plan.STARTUP, startup, List.of("/copraMs", "/gdxMs", "/ratio", "/display"))));
        }
        table(
                "At 60 Hz",
                "/copraP99ErrorMs",
                List.of("Copra p99 error, ms", "libGDX", "Copra waiting, % CPU", "libGDX", "on"),
                List.of(
                        "/copraP99ErrorMs",
                        "/gdxP99ErrorMs",
                        "/copraWaitingCpuPercent",
                        "/gdxWaitingCpuPercent",
                        "/display"));
    }

    private void targets() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Targets", "aim", "measured", "met"));
        for (Map.Entry<String, JsonNode> entry : results.properties()) {
            for (JsonNode target : entry.getValue().path("targets")) {
                rows.add(row(entry.getKey(), target, List.of("/target", "/measured", "/met")));
            }
        }
        print(rows);
    }

    private void gaps() {
        for (Map.Entry<String, JsonNode> entry : results.properties()) {
            for (String part : List.of("", "/picture", "/frame")) {
                JsonNode reason = entry.getValue().at(part).path(SKIPPED);
                if (reason.isTextual()) {
                    out.println("Not measured: " + entry.getKey() + part + ". " + reason.asText());
                }
            }
        }
    }

    /** Prints a row for each result that has the {@code required} figure. */
    private void table(String title, String required, List<String> headings, List<String> pointers) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(Stream.of(title), headings.stream()).toList());
        for (Map.Entry<String, JsonNode> entry : results.properties()) {
            if (!entry.getValue().at(required).isMissingNode()) {
                rows.add(row(entry.getKey(), entry.getValue(), pointers));
            }
        }
        print(rows);
    }

    private void print(List<List<String>> rows) {
        if (rows.size() == 1) {
            return;
        }
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], row.get(column).length());
            }
        }
        for (List<String> row : rows) {
            var line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String cell = row.get(column);
                line.append(cell).append(" ".repeat(widths[column] - cell.length() + 2));
            }
            out.println(line.toString().stripTrailing());
        }
        out.println();
    }

    private static List<String> row(String name, JsonNode result, List<String> pointers) {
        return Stream.concat(Stream.of(name), pointers.stream().map(pointer -> cell(result.at(pointer))))
                .toList();
    }

    private static String cell(JsonNode value) {
        if (value.isBoolean()) {
            return value.asBoolean() ? "yes" : "NO";
        }
        if (value.isNumber() && Double.isFinite(value.asDouble())) {
            return BigDecimal.valueOf(value.asDouble())
                    .round(new MathContext(3))
                    .stripTrailingZeros()
                    .toPlainString();
        }
        return value.isMissingNode() ? "-" : value.asText();
    }
}
