package dev.copra.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The runner must fail when it should, or its passes mean nothing. */
class ConformTest {
    private static final String TOPIC = """
            {"format":1, "tolerance":0.005, "cases":[
              {"id":"move",
               "nodes":[{"id":"a", "parent":"root", "opacity":200}],
               "watch":[["a","position"], ["a","opacity"], ["a","visible"]],
               "script":[
                 {"op":"runAction", "node":"a", "action":{"type":"Sequence", "actions":[
                   {"type":"MoveBy", "duration":1, "by":[80,0]},
                   {"type":"CallFunc", "name":"x"}, {"type":"CallFunc", "name":"y"}]}},
                 {"op":"tick", "dt":[0,0.5,0.5]}],
               "expect":[
                 {"values":[null,null,null]},
                 {"values":[[40,0],200,true]},
                 {"values":[[80,0],null,null], "log":[["call","x"],["call","y"]]}]},
              {"id":"curve", "ease":{"type":"EaseIn", "rate":2}, "t":[0.5], "expect":[0.25]},
              {"id":"bug", "quirk":"Wrong in Cocos2d-x.", "script":[], "observed":[]}]}
            """;

    @TempDir
    Path folder;

    private boolean passed;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [40,0]   | [40,0]
            [40,0]   | [40.005,0]
            200,true | 199,true
            """)
    void valuesWithinToleranceAreRight(String from, String to) throws IOException {
        assertThat(runEdited(from, to)).hasSize(2).endsWith("2 passed, 0 failed");
        assertThat(passed).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [40,0]                       | [40.01,0]        | move: row 2, a.position: expected [40.01,0], actual [40.0,0.0]
            200,true                     | 198,true         | move: row 2, a.opacity: expected 198, actual 200
            200,true                     | 200,false        | move: row 2, a.visible: expected false, actual true
            200,true                     | 200              | move: expected 2 values in row 2, actual 3
            ["call","x"],["call","y"]    | ["call","y"],["call","x"] | move: row 3, log: expected [["call","y"],
            , "log":[["call","x"],["call","y"]] | ''        | move: row 3, log: expected [], actual [["call","x"],
            [0,0.5,0.5]                  | [0,0.5]          | move: expected 3 rows, actual 2
            "tick"                       | "tock"           | move: cannot be run: unknown op "tock"
            "position"                   | "place"          | move: cannot be run: unknown query "place"
            MoveBy                       | FlyBy            | move: cannot be run: unknown type "FlyBy"
            "duration":1                 | "duration":"1"   | move: cannot be run: expected a number
            "duration":1                 | "duration":-1    | move: threw java.lang.IllegalArgumentException
            [0.25]                       | [0.26]           | curve: row 1, t = 0.5: expected 0.26, actual 0.25
            , "expect":[0.25]            | ''               | curve: cannot be run: expected an object with "expect"
            """)
    void aWrongCaseIsNamedAndTheRestStillRun(String from, String to, String report) throws IOException {
        List<String> lines = runEdited(from, to);

        assertThat(lines.get(0)).startsWith("FAIL " + report);
        assertThat(lines).endsWith("1 passed, 1 failed");
        assertThat(passed).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"format":1,             | broken JSON at line 1
            ''                       | expected an object
            {"format":2,"cases":[]}  | format 2
            """)
    void anUnreadableFileIsAFailure(String content, String report) throws IOException {
        Files.writeString(folder.resolve("bad.json"), content);
        Files.writeString(folder.resolve("good.json"), TOPIC);

        List<String> lines = run(folder);

        assertThat(lines.get(0)).contains("bad.json", report);
        assertThat(lines).endsWith("2 passed, 1 failed");
        assertThat(passed).isFalse();
    }

    @Test
    void findingNothingToRunIsAFailure() {
        for (Path place : List.of(folder, folder.resolve("missing"))) {
            assertThat(run(place)).endsWith("0 passed, 1 failed");
            assertThat(passed).isFalse();
        }
    }

    private List<String> runEdited(String from, String to) throws IOException {
        assertThat(TOPIC).containsOnlyOnce(from);
        Files.writeString(folder.resolve("topic.json"), TOPIC.replace(from, to));
        return run(folder);
    }

    private List<String> run(Path place) {
        var output = new ByteArrayOutputStream();
        passed = Conform.run(place, new PrintStream(output, true, UTF_8));
        return output.toString(UTF_8).lines().toList();
    }
}
