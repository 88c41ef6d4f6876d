package dev.copra.conformance;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.copra.math.Ease;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** One recorded case, and the rules for comparing the engine with it. */
record Vector(String id, Json json, double tolerance) {
    private static final int FORMAT = 1;
    private static final double RELATIVE_TOLERANCE = 1e-5;
    private static final ObjectMapper MAPPER =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /**
     * Reads the cases of one topic.
     *
     * @throws VectorException if the file cannot be read or is not a file of vectors
     */
    static List<Vector> readAll(Path file) {
        Json topic;
        try {
            topic = new Json(MAPPER.readTree(file.toFile()));
        } catch (JsonProcessingException e) {
            String place =
                    e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr();
            throw new VectorException("broken JSON" + place + ": " + e.getOriginalMessage());
        } catch (IOException e) {
            throw new VectorException("cannot be read: " + e.getMessage());
        }
        if (topic.integer("format") != FORMAT) {
            throw new VectorException("is in format " + topic.integer("format") + ", but only " + FORMAT + " is known");
        }
        return topic.get("cases")
                .map(json ->
                        new Vector(json.text("id"), json, (json.has("tolerance") ? json : topic).number("tolerance")));
    }

    /** Returns false for the record of a Cocos2d-x bug that comes with no right rows. */
    boolean isAssertable() {
        return json.has("expect") || !json.has("quirk");
    }

    /** Runs the case on a fresh engine, and describes the first difference or error, if there is one. */
    Optional<String> check() {
        try {
            List<Json> expected = json.get("expect").items();
            return json.has("ease") ? checkCurve(expected) : checkRows(expected, Script.run(json));
        } catch (VectorException e) {
            return Optional.of("cannot be run: " + e.getMessage());
        } catch (RuntimeException e) {
            return Optional.of("threw " + e);
        }
    }

    private Optional<String> checkCurve(List<Json> expected) {
        Ease ease = Eases.read(json.get("ease"));
        List<Float> times = json.get("t").map(Json::number);
        Optional<String> difference = compareCount("rows", expected.size(), times.size());
        for (int i = 0; difference.isEmpty() && i < times.size(); i++) {
            float t = times.get(i);
            difference =
                    compare("row " + (i + 1) + ", t = " + t, expected.get(i).node(), ease.apply(t), tolerance);
        }
        return difference;
    }

    private Optional<String> checkRows(List<Json> expected, List<Row> actual) {
        Optional<String> difference = compareCount("rows", expected.size(), actual.size());
        for (int i = 0; difference.isEmpty() && i < actual.size(); i++) {
            if (!expected.get(i).node().isNull()) {
                difference = checkRow("row " + (i + 1), expected.get(i), actual.get(i));
            }
        }
        return difference;
    }

    private Optional<String> checkRow(String place, Json expected, Row actual) {
        JsonNode log = expected.has("log") ? expected.get("log").node() : MAPPER.createArrayNode();
        Optional<String> difference = compare(place + ", log", log, actual.log(), tolerance);
        if (difference.isPresent() || expected.node().path("values").isNull()) {
            return difference;
        }
        List<Json> values = expected.itemsOf("values");
        difference = compareCount(
                "values in " + place, values.size(), actual.values().size());
        for (int i = 0; difference.isEmpty() && i < values.size(); i++) {
            Json watch = json.get("watch").get(i);
            String query = watch.get(1).text();
            difference = compare(
                    place + ", " + watch.get(0).text() + "." + query,
                    values.get(i).node(),
                    actual.values().get(i),
                    toleranceOf(query));
        }
        return difference;
    }

    private double toleranceOf(String query) {
        return switch (query) {
            case "opacity", "displayedOpacity", "color", "displayedColor" -> 1;
            case "actionCount", "stackDepth" -> 0;
            default -> tolerance;
        };
    }

    private static Optional<String> compareCount(String things, int expected, int actual) {
        return expected == actual
                ? Optional.empty()
                : Optional.of("expected " + expected + " " + things + ", actual " + actual);
    }

    private static Optional<String> compare(String place, JsonNode expected, Object value, double tolerance) {
        JsonNode actual = MAPPER.valueToTree(value);
        return matches(expected, actual, tolerance)
                ? Optional.empty()
                : Optional.of(place + ": expected " + expected + ", actual " + actual);
    }

    private static boolean matches(JsonNode expected, JsonNode actual, double tolerance) {
        if (expected.isNumber() && actual.isNumber()) {
            double error = Math.abs(actual.doubleValue() - expected.doubleValue());
            return error <= tolerance + RELATIVE_TOLERANCE * Math.abs(expected.doubleValue());
        }
        if (expected.isArray() && actual.isArray()) {
            boolean same = expected.size() == actual.size();
            for (int i = 0; same && i < expected.size(); i++) {
                same = matches(expected.get(i), actual.get(i), tolerance);
            }
            return same;
        }
        return expected.isNull() || expected.equals(actual);
    }
}
