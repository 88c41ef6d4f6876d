package dev.copra.bench.api;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A kind of game with {@code size} sprites. */
public record Scenario(Kind kind, int size) {
    private static final int GAME_MIX_SIZE = 5_000;
    private static final int STACK_SIZE = 500;
    private static final int TILES_SIZE = 1024 * 1024;
    private static final int LARGEST = 2_000_000;
    private static final Pattern SIZED = Pattern.compile("(.+)-([1-9][0-9]{0,8})([km])");

    /**
     * Reads a name such as {@code moving-100k}.
     *
     * @throws IllegalArgumentException with a message for the user
     */
    public static Scenario named(String name) {
        if (name.equals(Kind.GAME_MIX.label())) {
            return new Scenario(Kind.GAME_MIX, GAME_MIX_SIZE);
        }
        var stack = new Scenario(Kind.STACK, STACK_SIZE);
        if (name.equals(stack.name())) {
            return stack;
        }
        if (name.equals(Kind.TILES.label())) {
            return new Scenario(Kind.TILES, TILES_SIZE);
        }
        Matcher parts = SIZED.matcher(name);
        for (Kind kind : Kind.values()) {
            if (parts.matches() && parts.group(1).equals(kind.label())) {
                long size = Long.parseLong(parts.group(2)) * (parts.group(3).equals("k") ? 1_000 : 1_000_000);
                if (size > LARGEST) {
                    throw new IllegalArgumentException(name + " is too large. The largest size is 2m.");
                }
                return new Scenario(kind, (int) size);
            }
        }
        throw new IllegalArgumentException("There is no scenario called " + name + ". See them with --list.");
    }

    public String name() {
        if ((kind == Kind.GAME_MIX && size == GAME_MIX_SIZE) || (kind == Kind.TILES && size == TILES_SIZE)) {
            return kind.label();
        }
        if (size % 1_000 != 0) {
            return kind.label() + "-" + size;
        }
        return kind.label() + "-" + (size % 1_000_000 == 0 ? size / 1_000_000 + "m" : size / 1_000 + "k");
    }
}
