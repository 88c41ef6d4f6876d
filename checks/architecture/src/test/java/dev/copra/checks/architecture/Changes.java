package dev.copra.checks.architecture;

import java.util.ArrayList;
import java.util.List;

/** How listings differ from what was promised. A line that has changed counts as one gone and one new. */
final class Changes {
    private final List<String> breaks = new ArrayList<>();
    private final List<String> additions = new ArrayList<>();

    void compare(Listing promised, Listing actual) {
        promised.sections().keySet().stream()
                .filter(heading -> !actual.sections().containsKey(heading))
                .forEach(heading -> breaks.add("gone or changed: " + heading));
        actual.sections().forEach((heading, members) -> {
            List<String> before = promised.sections().get(heading);
            if (before == null) {
                additions.add(heading);
            } else {
                compareMembers(heading, before, members);
            }
        });
    }

    List<String> breaks() {
        return breaks;
    }

    List<String> additions() {
        return additions;
    }

    /** Returns the differences and what to do about them, or an empty text if there are none. */
    String report() {
        String found = paragraph("BREAKS, which can stop a game that works today:", breaks)
                + paragraph("ADDITIONS, which will be promised for good:", additions);
        if (!breaks.isEmpty()) {
            return found + "Put back what is gone, and add the new form beside it. See docs/compatibility.md.\n";
        }
        return additions.isEmpty() ? "" : found + "If they are deliberate, run scripts/api and commit the listing.\n";
    }

    private void compareMembers(String heading, List<String> before, List<String> after) {
        before.stream()
                .filter(member -> !after.contains(member))
                .forEach(member -> breaks.add("gone or changed: " + heading + ": " + member));
        for (String member : after) {
            if (before.contains(member)) {
                continue;
            }
            if (isDemanded(heading, member)) {
                breaks.add("newly demanded: " + heading + ": " + member);
            } else {
                additions.add(heading + ": " + member);
            }
        }
    }

    /** Tells whether a game must supply a member: a flag that it has to give, or a method that it has to implement. */
    private static boolean isDemanded(String heading, String member) {
        boolean isAbstract = member.startsWith("abstract ") || member.startsWith("protected abstract ");
        return member.startsWith("required ") || (isAbstract && !heading.startsWith("sealed "));
    }

    private static String paragraph(String title, List<String> lines) {
        return lines.isEmpty() ? "" : title + "\n  " + String.join("\n  ", lines) + "\n\n";
    }
}
