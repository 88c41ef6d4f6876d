package dev.copra.checks.architecture;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One file of promises: headings, such as a type or a command, each with its members on indented lines.
 *
 * @param sections the members under each heading, in the file's order
 */
record Listing(Map<String, List<String>> sections) {
    static final Listing EMPTY = new Listing(Map.of());

    private static final String NOTICE = "# Written by scripts/api. See docs/compatibility.md.\n";
    private static final String INDENT = "    ";

    static Listing parse(String text) {
        Map<String, List<String>> sections = new LinkedHashMap<>();
        List<String> members = new ArrayList<>();
        for (String line : text.lines().toList()) {
            if (line.startsWith(INDENT)) {
                members.add(line.strip());
            } else if (!line.isBlank() && !line.startsWith("#")) {
                members = sections.computeIfAbsent(line, heading -> new ArrayList<>());
            }
        }
        return new Listing(sections);
    }

    String text() {
        var text = new StringBuilder(NOTICE);
        sections.forEach((heading, members) -> {
            text.append('\n').append(heading).append('\n');
            members.forEach(member -> text.append(INDENT).append(member).append('\n'));
        });
        return text.toString();
    }
}
