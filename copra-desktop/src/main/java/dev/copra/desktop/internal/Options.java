package dev.copra.desktop.internal;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A game's command line. */
record Options(
        boolean help,
        boolean headless,
        boolean stats,
        boolean watch,
        boolean inspect,
        OptionalLong frames,
        OptionalLong seed,
        @Nullable Path screenshot,
        @Nullable Path record,
        @Nullable Path replay) {

    /** Two seconds: long enough for an opening transition to finish. */
    static final int DEFAULT_OFFSCREEN_FRAMES = 120;

    static final String HELP = """
            Options:
              --headless          Draw offscreen at full speed in steps of 1/60 s, without sound or saved data.
              --frames N          Stop after N frames. Offscreen, the default is 120.
              --screenshot F.png  Save the last frame.
              --seed N            Fix the seed of the game's random numbers.
              --record F          Write all that reaches the game to a file.
              --replay F          Play such a file, and fail at the first frame that differs. Saves are left alone.
              --stats             Show frames a second, frame time and draw calls.
              --watch             Reload changed code and assets. Needs copra-dev on the class path.
              --inspect           Open the inspector. Needs copra-dev on the class path.
              --help              Show this text.
            """;

    /** Takes a value as the next word or after {@code =}. Of an option given twice, the last counts. */
    static Options parse(List<String> args) {
        boolean headless = false;
        boolean stats = false;
        boolean watch = false;
        boolean inspect = false;
        OptionalLong frames = OptionalLong.empty();
        OptionalLong seed = OptionalLong.empty();
        Path screenshot = null;
        Path record = null;
        Path replay = null;
        boolean help = args.contains("--help") || args.contains("-h");
        var words = new ArrayDeque<>(args);
        while (!help && !words.isEmpty()) {
            String word = words.remove();
            int equals = word.indexOf('=');
            switch (equals < 0 ? word : word.substring(0, equals + 1)) {
                case "--headless" -> headless = true;
                case "--stats" -> stats = true;
                case "--watch" -> watch = true;
                case "--inspect" -> inspect = true;
                case "--frames", "--frames=" -> frames = OptionalLong.of(frameCount(valueOf(word, words)));
                case "--seed", "--seed=" -> seed = OptionalLong.of(number("--seed", valueOf(word, words)));
                case "--screenshot", "--screenshot=" -> screenshot = pngPath(valueOf(word, words));
                case "--record", "--record=" -> record = path("--record", valueOf(word, words));
                case "--replay", "--replay=" -> replay = path("--replay", valueOf(word, words));
                default ->
                    throw LaunchException.wrongUsage("\"" + word + "\" is not an option; --help lists the options.");
            }
        }
        if (replay != null && (record != null || seed.isPresent())) {
            throw LaunchException.wrongUsage(
                    "--replay takes its seed and its input from the file, so it cannot go with "
                            + (record != null ? "--record." : "--seed."));
        }
        return new Options(help, headless, stats, watch, inspect, frames, seed, screenshot, record, replay);
    }

    private static String valueOf(String option, Deque<String> rest) {
        int equals = option.indexOf('=');
        if (equals >= 0) {
            return option.substring(equals + 1);
        }
        if (rest.isEmpty() || rest.element().startsWith("--")) {
            throw LaunchException.wrongUsage(option + " needs a value after it; --help shows how.");
        }
        return rest.remove();
    }

    private static long frameCount(String text) {
        long count = number("--frames", text);
        if (count < 1) {
            throw LaunchException.wrongUsage("--frames needs a number from 1 up, not \"" + text + "\".");
        }
        return count;
    }

    private static long number(String option, String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw LaunchException.wrongUsage(
                    option + " needs a whole number of 64 bits or less, not \"" + text + "\".");
        }
    }

    private static Path pngPath(String text) {
        if (!text.toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw LaunchException.wrongUsage("--screenshot needs a file name that ends in .png, not \"" + text + "\".");
        }
        return path("--screenshot", text);
    }

    private static Path path(String option, String text) {
        if (text.isEmpty()) {
            throw LaunchException.wrongUsage(option + " needs a file name after it; --help shows how.");
        }
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw LaunchException.wrongUsage(option + " needs a file name that this system allows, not \"" + text
                    + "\": " + e.getReason() + ".");
        }
    }
}
