package dev.copra.cli;

import java.io.PrintWriter;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Reads Maven's output as it comes. It reports downloads, which can take minutes, and keeps what tells of a failure. */
final class MavenLog {
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;]*m");
    private static final Pattern DOWNLOAD = Pattern.compile("Downloaded from [^:]+: https?:");
    private static final int FILES_TO_A_REPORT = 50;

    private final PrintWriter progress;
    private final StringJoiner problems = new StringJoiner("\n");
    private int downloads;

    /** Whether the message being read, which may run to several lines, is of no use. */
    private boolean isChatter;

    private boolean hasEnded;

    MavenLog(PrintWriter progress) {
        this.progress = progress;
    }

    void add(String colouredLine) {
        String line = COLOUR.matcher(colouredLine).replaceAll("");
        if (DOWNLOAD.matcher(line).find()) {
            countDownload();
            return;
        }
        if (line.startsWith("[")) {
            isChatter = line.startsWith("[INFO]") || line.startsWith("[WARNING]");
        }
        // Maven's closing advice is about options that the user of this command cannot give.
        hasEnded |= line.contains("To see the full stack trace");
        if (!isChatter && !hasEnded && !line.startsWith("Downloading from")) {
            problems.add(line);
        }
    }

    /** Returns Maven's errors, and whatever it printed before its log began. */
    String problems() {
        return problems.toString();
    }

    private void countDownload() {
        downloads++;
        if (downloads == 1) {
            progress.println("  Downloading libraries, which is needed only once...");
        } else if (downloads % FILES_TO_A_REPORT == 0) {
            progress.println("  Downloaded " + downloads + " files...");
        }
    }
}
