package dev.copra.cli.desktop;

import dev.copra.cli.Metadata;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** Names a game's jar and launcher. */
final class FileNames {
    private static final int LONGEST = 40;
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)con|prn|aux|nul|(com|lpt)\\d");

    private FileNames() {}

    /**
     * Returns the game's name in ASCII letters, digits and hyphens, or the last word of its id if the name is in another
     * script. Java cannot start from a folder whose name the player's locale cannot spell.
     */
    static String of(Metadata game) {
        String plain = Normalizer.normalize(game.name(), Normalizer.Form.NFKD).replaceAll("[\\p{M}'’]", "");
        boolean isLatin = plain.codePoints().filter(Character::isLetter).allMatch(letter -> letter < 0x250);
        String name = hyphenate(isLatin ? plain : "");
        if (name.isEmpty()) {
            name = hyphenate(game.id().substring(game.id().lastIndexOf('.') + 1));
        }
        return WINDOWS_DEVICE.matcher(name).matches() ? name + "-game" : name;
    }

    private static String hyphenate(String text) {
        String words = text.replaceAll("[^A-Za-z0-9]+", "-").replaceFirst("^-", "");
        return words.substring(0, Math.min(LONGEST, words.length())).replaceFirst("-$", "");
    }
}
