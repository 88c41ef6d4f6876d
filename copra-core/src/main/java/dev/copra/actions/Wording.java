package dev.copra.actions;

import dev.copra.math.internal.Decimals;
import java.util.ArrayList;
import java.util.List;

/** Spells actions as the calls that make them, for an inspector to show. */
final class Wording {
    /** A long sequence is cut short, since only its start could be read in any case. */
    private static final int MOST_PARTS = 12;

    private Wording() {}

    static String call(String factory, double... arguments) {
        List<String> texts = new ArrayList<>();
        for (double argument : arguments) {
            texts.add(Decimals.brief(argument));
        }
        return call(factory, texts);
    }

    static String call(String factory, List<String> arguments) {
        return factory + "(" + String.join(", ", arguments) + ")";
    }

    static String group(String factory, Description[] parts) {
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < Math.min(parts.length, MOST_PARTS); i++) {
            texts.add(parts[i].describe());
        }
        if (parts.length > MOST_PARTS) {
            texts.add(parts.length - MOST_PARTS + " more");
        }
        return call(factory, texts);
    }

    static String change(Change change, double seconds, float x, float y) {
        return switch (change) {
            case NONE -> call("delay", seconds);
            case MOVE_BY -> call("moveBy", seconds, x, y);
            case MOVE_TO -> call("moveTo", seconds, x, y);
            case ROTATE_BY -> withOneOrBoth("rotateBy", seconds, x, y);
            case ROTATE_TO -> withOneOrBoth("rotateTo", seconds, x, y);
            case SCALE_BY -> withOneOrBoth("scaleBy", seconds, x, y);
            case SCALE_TO -> withOneOrBoth("scaleTo", seconds, x, y);
            case SKEW_BY -> call("skewBy", seconds, x, y);
            case SKEW_TO -> call("skewTo", seconds, x, y);
            case FADE_TO ->
                x == 0 || x == 255 ? call(x == 0 ? "fadeOut" : "fadeIn", seconds) : call("fadeTo", seconds, x);
        };
    }

    static String eased(String action) {
        return action + ".ease(…)";
    }

    static String repeated(String lap, int times) {
        return times == Repeat.FOREVER ? "repeatForever(" + lap + ")" : "repeat(" + times + ", " + lap + ")";
    }

    private static String withOneOrBoth(String factory, double seconds, float x, float y) {
        return x == y ? call(factory, seconds, x) : call(factory, seconds, x, y);
    }
}
