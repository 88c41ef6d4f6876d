package dev.copra.cli.web;

import dev.copra.cli.CommandException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads which assets a browser leaves until the game asks. Each line of the file names a folder or a file, which is one
 * group. {@code levels/*} makes a group of each thing in that folder, and {@code #} starts a comment line. The test kit
 * reads the file by the same rules.
 */
final class OnDemand {
    private static final String FILE = "on-demand.txt";

    private OnDemand() {}

    /** Returns the group of each asset that is in one. The first line that matches counts. */
    static Map<String, String> groupsOf(List<String> assets, Path folder) throws IOException {
        Map<String, String> groups = new HashMap<>();
        List<String> lines = assets.contains(FILE) ? lines(Files.readAllBytes(folder.resolve(FILE))) : List.of();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).strip().replace('\\', '/').replaceFirst("/$", "");
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            boolean each = line.endsWith("/*");
            String start = each ? line.substring(0, line.length() - 1) : line + "/";
            List<String> members = assets.stream()
                    .filter(asset -> asset.equals(line) || asset.startsWith(start))
                    .toList();
            if (members.isEmpty()) {
                throw new CommandException("Line " + (i + 1) + " of " + FILE + ", \"" + line + "\", matches no asset."
                        + " Name a folder or a file from the assets folder, in its exact case.");
            }
            for (String asset : members) {
                groups.putIfAbsent(asset, each ? asset.substring(0, (asset + "/").indexOf('/', start.length())) : line);
            }
        }
        return groups;
    }

    private static List<String> lines(byte[] file) {
        Charset encoding = StandardCharsets.UTF_8;
        if (file.length >= 2 && (file[0] == (byte) 0xfe || file[0] == 0)) {
            encoding = StandardCharsets.UTF_16BE;
        } else if (file.length >= 2 && (file[0] == (byte) 0xff || file[1] == 0)) {
            encoding = StandardCharsets.UTF_16LE;
        }
        return new String(file, encoding).replaceFirst("^\uFEFF", "").lines().toList();
    }
}
