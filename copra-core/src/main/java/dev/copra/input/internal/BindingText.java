package dev.copra.input.internal;

import dev.copra.input.GamepadButton;
import dev.copra.input.InputControl;
import dev.copra.input.Key;
import dev.copra.input.MouseButton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.TreeMap;

/**
 * The stored form of bindings: a line for each action, such as {@code jump = key:SPACE mouse:LEFT pad:SOUTH}. Players'
 * saves hold it, so it may gain words but never change one.
 */
final class BindingText {
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private BindingText() {}

    static String checkName(String name) {
        if (!isName(name)) {
            throw new IllegalArgumentException(
                    "\"" + name + "\" will not do as a name. Use letters, digits, and any of . _ -");
        }
        return name;
    }

    static String write(Map<String, List<String>> wordsByAction) {
        var text = new StringBuilder();
        wordsByAction.forEach((action, words) -> {
            text.append(action).append(" =");
            words.forEach(word -> text.append(' ').append(word));
            text.append('\n');
        });
        return text.toString();
    }

    static Map<String, List<String>> parse(String text) {
        Map<String, List<String>> wordsByAction = new TreeMap<>();
        String[] lines = text.replace(BYTE_ORDER_MARK, ' ').split("\n", -1);
        for (int index = 0; index < lines.length; index++) {
            String line = lines[index].trim();
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            int equals = line.indexOf('=');
            String action = line.substring(0, Math.max(0, equals)).trim();
            if (!isName(action)) {
                throw new IllegalArgumentException("Line " + (index + 1)
                        + " of the bindings is not an action's name, \"=\" and controls, as in \"jump = key:SPACE\".");
            }
            List<String> words = new ArrayList<>();
            for (var rest = new StringTokenizer(line.substring(equals + 1)); rest.hasMoreTokens(); ) {
                words.add(rest.nextToken());
            }
            wordsByAction.put(action, words);
        }
        return wordsByAction;
    }

    static List<String> wordsFor(List<InputControl> controls) {
        List<String> words = new ArrayList<>();
        for (InputControl control : controls) {
            words.add(wordFor(control));
        }
        return words;
    }

    /** Skips the words that name no control. */
    static List<InputControl> controlsIn(List<String> words) {
        List<InputControl> known = new ArrayList<>(List.of(Key.values()));
        known.addAll(List.of(MouseButton.values()));
        known.addAll(List.of(GamepadButton.values()));
        List<String> knownWords = wordsFor(known);
        List<InputControl> controls = new ArrayList<>();
        for (String word : words) {
            int index = knownWords.indexOf(word);
            if (index >= 0) {
                controls.add(known.get(index));
            }
        }
        return controls;
    }

    private static String wordFor(InputControl control) {
        return (control instanceof Key ? "key:" : control instanceof MouseButton ? "mouse:" : "pad:") + control.name();
    }

    private static boolean isName(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (!Character.isLetterOrDigit(name.charAt(i)) && "._-".indexOf(name.charAt(i)) < 0) {
                return false;
            }
        }
        return !name.isEmpty();
    }
}
