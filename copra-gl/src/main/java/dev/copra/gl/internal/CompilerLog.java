package dev.copra.gl.internal;

import dev.copra.assets.AssetException;
import dev.copra.graphics.Shader;
import dev.copra.graphics.internal.ShaderScanner;

/** Turns what a driver says about a game's shader into an error that gives the game's own line. */
final class CompilerLog {
    /** Longer than any line number, and too short to overflow. */
    private static final int MAX_DIGITS = 8;

    private CompilerLog() {}

    /**
     * Reports the first error. Mesa writes {@code 0:12(5): error: text}, browsers, Apple and Adreno write {@code ERROR:
     * 0:12: text}, Mali writes {@code 0:12: L0001: text}, and NVIDIA writes {@code 0(12) : error C1008: text}.
     */
    static AssetException explain(Shader shader, String log) {
        for (String message : log.split("\n", -1)) {
            int start = message.startsWith("ERROR: ") ? "ERROR: ".length() : 0;
            boolean placed = message.startsWith("0:", start) || message.startsWith("0(", start);
            int digits = start + 2;
            int end = digits;
            while (end < Math.min(message.length(), digits + MAX_DIGITS) && Character.isDigit(message.charAt(end))) {
                end++;
            }
            String cause = message.substring(Math.min(message.length(), message.indexOf(": ", end) + 2))
                    .trim();
            if (placed && end > digits && !cause.startsWith("warning")) {
                int line = Integer.parseInt(message.substring(digits, end)) - Shaders.LINES_BEFORE_GAMES_SHADER;
                return inGamesLines(
                        shader, line, cause.startsWith("error: ") ? cause.substring("error: ".length()) : cause);
            }
        }
        return new AssetException("The shader \"" + shader.name() + "\" does not compile: " + log.trim());
    }

    private static AssetException inGamesLines(Shader shader, int line, String cause) {
        int lastLine = shader.source().stripTrailing().split("\r\n|\n|\r", -1).length;
        return line <= lastLine
                ? ShaderScanner.fault(shader, line, cause)
                : ShaderScanner.fault(
                        shader,
                        lastLine,
                        "a brace or a semicolon is missing by the end, or a name is one of the engine's (" + cause
                                + ")");
    }
}
