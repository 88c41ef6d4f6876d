package dev.copra.dev.internal.watch;

import dev.copra.assets.AssetException;
import dev.copra.dev.internal.source.Classes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Puts an exception in a few lines: its causes, and where each passed through the game's own code. */
final class Crashes {
    private static final int MOST_CALLS = 4;

    private Crashes() {}

    static String describe(Throwable failure, Classes games) {
        List<String> lines = new ArrayList<>();
        Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Throwable cause = failure; cause != null && seen.add(cause); cause = cause.getCause()) {
            boolean explained = cause instanceof AssetException;
            lines.add((lines.isEmpty() ? "" : "Caused by ") + (explained ? cause.getMessage() : cause));
            Arrays.stream(cause.getStackTrace())
                    .filter(call -> games.has(call.getClassName()))
                    .filter(call -> !explained || !call.getMethodName().equals("main"))
                    .limit(MOST_CALLS)
                    .map(call ->
                            "    " + call.getFileName() + ":" + call.getLineNumber() + " in " + call.getMethodName())
                    .forEach(lines::add);
            if (explained) {
                break;
            }
        }
        return String.join("\n", lines);
    }
}
