package dev.copra.tools;

import dev.copra.assets.AssetFile;
import dev.copra.assets.DataValue;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** What a tool printed, and its exit status. */
record Outcome(int status, String out, String err) {
    static Outcome of(String... words) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Tools.run(
                List.of(words),
                new PrintStream(out, true, StandardCharsets.UTF_8),
                new PrintStream(err, true, StandardCharsets.UTF_8));
        return new Outcome(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    List<DataValue> jsonLines() {
        return out.lines()
                .map(line -> AssetFile.of("line", line.getBytes(StandardCharsets.UTF_8))
                        .json())
                .toList();
    }
}
