package dev.copra.conformance;

import com.fasterxml.jackson.databind.JsonNode;
import dev.copra.math.Color;
import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A strict view of a JSON value. Jackson reads a missing or mistyped number as 0, which could let a broken case pass. */
record Json(JsonNode node) {
    boolean has(String field) {
        return node.has(field);
    }

    Json get(String field) {
        expect(node.has(field), "an object with \"" + field + "\"");
        return new Json(node.get(field));
    }

    Json get(int index) {
        expect(node.has(index), "a list of at least " + (index + 1));
        return new Json(node.get(index));
    }

    List<String> fields() {
        expect(node.isObject(), "an object");
        return node.propertyStream().map(property -> property.getKey()).toList();
    }

    <T> List<T> map(Function<Json, T> reader) {
        expect(node.isArray(), "a list");
        List<T> items = new ArrayList<>();
        node.forEach(item -> items.add(reader.apply(new Json(item))));
        return items;
    }

    List<Json> items() {
        return map(item -> item);
    }

    /** Returns the items of a list that may be absent. */
    List<Json> itemsOf(String field) {
        return has(field) ? get(field).items() : List.of();
    }

    /** Reads a flag that is false when absent. */
    boolean flag(String field) {
        return has(field) && get(field).bool();
    }

    String text(String field) {
        return get(field).text();
    }

    float number(String field) {
        return get(field).number();
    }

    int integer(String field) {
        return get(field).integer();
    }

    Vec2 pair(String field) {
        return get(field).pair();
    }

    String text() {
        expect(node.isTextual(), "a string");
        return node.textValue();
    }

    boolean bool() {
        expect(node.isBoolean(), "true or false");
        return node.booleanValue();
    }

    float number() {
        expect(node.isNumber(), "a number");
        return node.floatValue();
    }

    int integer() {
        expect(node.canConvertToExactIntegral() && node.canConvertToInt(), "a whole number");
        return node.intValue();
    }

    /** Reads {@code [x, y]}, or one number that stands for both. */
    Vec2 pair() {
        return node.isNumber() ? new Vec2(number(), number()) : new Vec2(get(0).number(), get(1).number());
    }

    Color color() {
        return new Color(get(0).integer(), get(1).integer(), get(2).integer());
    }

    private void expect(boolean holds, String what) {
        if (!holds) {
            String found = node.toString();
            throw new VectorException("expected " + what + ", but found "
                    + (found.length() > 120 ? found.substring(0, 120) + "..." : found));
        }
    }
}
