package dev.copra.web.internal;

import dev.copra.replay.internal.ReplayException;

/** Words a failure for the page to show. */
final class Crashes {
    private Crashes() {}

    static void show(Page page, Throwable failure, String remark) {
        if (failure instanceof ReplayException) {
            page.crashed(String.valueOf(failure.getMessage()));
            return;
        }
        StringBuilder detail = new StringBuilder(describe(failure));
        Throwable cause = failure.getCause();
        for (int depth = 0; cause != null && depth < 5; depth++, cause = cause.getCause()) {
            detail.append("\nCaused by: ").append(describe(cause));
        }
        page.crashed(detail.append(remark).toString());
    }

    /** An error from the browser comes wrapped in a class whose name says nothing. */
    private static String describe(Throwable failure) {
        String message = String.valueOf(failure.getMessage());
        return message.startsWith("(JavaScript)") ? message : failure.toString();
    }
}
