package dev.copra.cli;

import java.util.List;
import java.util.Optional;

/** What to write in place of the calls that games most often find missing. Each works on every target. */
final class Remedies {
    /** @param start a regular expression for the start of a class's or a member's full name */
    private record Remedy(String start, String advice) {}

    private static final List<Remedy> ALL = List.of(
            new Remedy("java.util.stream.Stream.toList\\(", "Use collect(Collectors.toList())."),
            new Remedy("java.lang.String.formatted\\(", "Use String.format."),
            new Remedy("java.lang.Math.fma\\(", "Write a * b + c."),
            new Remedy("java.lang.(Strict)?Math.clamp\\(", "Use Math.max and Math.min."),
            new Remedy(
                    "java.util.\\w*List.(get|add|remove)(First|Last)\\(",
                    "Use an index: 0 for the first, and size() - 1 for the last."),
            new Remedy("java.util.HexFormat", "Use Integer.toHexString, or String.format with %02x."),
            new Remedy(
                    "java.util.(random\\.|SplittableRandom|Random\\.|concurrent.ThreadLocalRandom)",
                    "Use the director's random(), which a replay also repeats."),
            new Remedy(
                    "java.util.(Timer|concurrent.Scheduled)|java.lang.Thread.sleep",
                    "Use a node's schedule or scheduleOnce, or an action."),
            new Remedy(
                    "java.util.concurrent\\.|java.lang.Thread",
                    "A game has one thread. Spread long work over frames with schedule,"
                            + " and load assets with loadInBackground."),
            new Remedy(
                    "java.nio.(file|channels)\\.|java.io.(File|RandomAccessFile|InputStream.read)",
                    "Read files through the director's assets(), and keep data in its saves()."),
            new Remedy("java.util.prefs\\.", "Keep data in the director's saves()."),
            new Remedy("java.awt.Color", "Import dev.copra.math.Color."),
            new Remedy("java.awt.(Point|Rectangle|geom\\.)", "Use Vec2 and Rect, from dev.copra.math."),
            new Remedy(
                    "java.awt\\.|javax.(swing|imageio)\\.",
                    "Draw with the engine's nodes, and load pictures as assets."),
            new Remedy("javax.sound\\.", "Play sounds through the director's audio()."),
            new Remedy(
                    "dev.copra.desktop\\.|org.lwjgl\\.",
                    "Only the desktop has it. Call it from the launcher's main method."));

    private Remedies() {}

    static Optional<String> of(String missing) {
        return ALL.stream()
                .filter(remedy -> missing.matches("(" + remedy.start() + ").*"))
                .map(Remedy::advice)
                .findFirst();
    }
}
