package dev.copra.cli;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/**
 * What a new project is called, in each of the alphabets that it needs a name in.
 *
 * @param title what players see: any text on one line
 * @param javaPackage a package's name that is an Android application id too
 */
record ProjectNames(String title, String javaPackage) {
    private static final Pattern ANDROID_ID = Pattern.compile("[a-z][a-z0-9_]*(\\.[a-z][a-z0-9_]*)+");
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("con|prn|aux|nul|(com|lpt)\\d");
    private static final int MAX_WORD_LENGTH = 40;

    /** The longest id that the engine keeps saves under. */
    private static final int MAX_ID_LENGTH = 64;

    /** Makes any text fit for a title, and makes up a package for it. */
    static ProjectNames of(String text) {
        String title =
                text.replaceAll("[\\p{Cc}\\p{Cs}\\p{Z}\\uFFFE\\uFFFF]+", " ").strip();
        return new ProjectNames(title.isEmpty() ? "Game" : title, "com.example." + wordFor(title));
    }

    static boolean isUsablePackage(String name) {
        return ANDROID_ID.matcher(name).matches()
                && name.length() <= MAX_ID_LENGTH
                && !name.startsWith("java.")
                && !name.endsWith("_")
                && Stream.of(name.split("\\.", -1)).noneMatch(ProjectNames::isReserved);
    }

    ProjectNames inPackage(String name) {
        return new ProjectNames(title, name);
    }

    String groupId() {
        return javaPackage.substring(0, javaPackage.lastIndexOf('.'));
    }

    String artifactId() {
        return saveId().substring(javaPackage.lastIndexOf('.') + 1);
    }

    /** Returns the id for {@code GameConfig.withId}. */
    String saveId() {
        return javaPackage.replace('_', '-');
    }

    private static String wordFor(String title) {
        String unaccented = Normalizer.normalize(title, Normalizer.Form.NFKD).replaceAll("[\\p{M}'\\u2019]", "");
        String whole = unaccented.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "_");
        String word =
                whole.substring(0, Math.min(whole.length(), MAX_WORD_LENGTH)).replaceAll("^_|_$", "");
        if (word.isEmpty() || Character.isDigit(word.charAt(0)) || isReserved(word)) {
            word = word.isEmpty() ? "game" : "game_" + word;
        }
        // Or all games with titles in another script would have one id, and so share their saves.
        boolean lostLetters = unaccented.codePoints().anyMatch(each -> each > 127 && Character.isLetter(each));
        return lostLetters ? word + "_" + Integer.toHexString(title.hashCode() & 0xFFFF) : word;
    }

    /** A package's word is a folder's name too. */
    private static boolean isReserved(String word) {
        return SourceVersion.isKeyword(word) || WINDOWS_DEVICE.matcher(word).matches();
    }
}
