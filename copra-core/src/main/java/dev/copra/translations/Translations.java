package dev.copra.translations;

import dev.copra.assets.AssetException;
import dev.copra.assets.AssetType;
import dev.copra.assets.internal.Spelling;
import dev.copra.scene.Director;
import dev.copra.scene.Languages;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Strings by key, in the best of the player's {@link Languages} that the game has, from files as libGDX's I18NBundle
 * reads them: {@code strings.properties}, {@code strings_de.properties}, {@code strings_zh_TW.properties} and so on.
 * A key that a language lacks comes from a more general file, and in the end from the base file. It follows a change of
 * language at once, and belongs to the game thread.
 *
 * <pre>{@code
 * Translations strings = Translations.load("text/strings");
 * label.setText(strings.format("coins", 3));
 * }</pre>
 */
public final class Translations {
    private static final String EXTENSION = ".properties";
    private static final AssetType<Map<String, Message>> FILE =
            AssetType.of("translations", PropertiesFile::read, (file, messages) -> messages);

    private final Director director;
    private final String base;
    private final String baseLanguage;
    private List<String> wanted = List.of();
    private String language;
    private Map<String, Translated> messages = Map.of();

    private Translations(Director director, String base, String baseLanguage) {
        this.director = director;
        this.base = base.endsWith(EXTENSION) ? base.substring(0, base.length() - EXTENSION.length()) : base;
        this.baseLanguage = baseLanguage;
        this.language = baseLanguage;
    }

    /** Loads translations whose base file is in English. */
    public static Translations load(String base) {
        return load(base, "en");
    }

    /**
     * Loads the files for the player's language.
     *
     * @param base the base file's path without {@code .properties}
     * @param baseLanguage the tag of the base file's language
     * @throws AssetException if there is no file for this player, or one cannot be read
     */
    public static Translations load(String base, String baseLanguage) {
        var translations = new Translations(Director.current(), base, baseLanguage);
        translations.catchUp();
        return translations;
    }

    /** Returns the player's tag that was matched, such as {@code de-AT}, or else the base language. */
    public String language() {
        catchUp();
        return language;
    }

    public boolean has(String key) {
        catchUp();
        return messages.containsKey(key);
    }

    /**
     * Returns a string as it is written.
     *
     * @throws AssetException if no file for this player has the key
     */
    public String get(String key) {
        return find(key).message().text;
    }

    /**
     * Returns a string with its placeholders filled in, such as {@code {0}} or
     * <code>{0, plural, one {# coin} other {# coins}}</code>. An argument's own text is never read as a placeholder.
     *
     * @throws AssetException if no file for this player has the key, or its text is malformed or needs other arguments
     */
    public String format(String key, Object... arguments) {
        Translated found = find(key);
        return found.message().format(arguments, found.tag());
    }

    private Translated find(String key) {
        catchUp();
        Translated found = messages.get(key);
        if (found == null) {
            String nearest = Spelling.nearest(key, messages.keySet());
            throw new AssetException("There is no text \"" + key + "\" for the language " + language + ". "
                    + (nearest != null
                            ? "Did you mean \"" + nearest + "\"?"
                            : "Add it to \"" + base + EXTENSION + "\"."));
        }
        return found;
    }

    private void catchUp() {
        List<String> preferred = director.languages().preferred();
        if (preferred.equals(wanted)) {
            return;
        }
        String matched = bestOf(preferred);
        Tag tag = Tag.parse(matched);
        Map<String, Translated> merged = new LinkedHashMap<>();
        List<String> files = filesFor(tag);
        for (String path : files) {
            merge(path, tag, merged);
        }
        if (files.isEmpty() || director.assets().exists(base + EXTENSION)) {
            // A string from the base file must count by that language's rules, not the player's.
            Tag baseTag = Tag.parse(baseLanguage);
            merge(base + EXTENSION, tag.language().equals(baseTag.language()) ? tag : baseTag, merged);
        }
        wanted = preferred;
        language = matched;
        messages = merged;
    }

    private String bestOf(List<String> preferred) {
        for (String candidate : preferred) {
            Tag tag = Tag.parse(candidate);
            if (tag.language().equals(Tag.parse(baseLanguage).language())
                    || !filesFor(tag).isEmpty()) {
                return candidate;
            }
        }
        return baseLanguage;
    }

    private List<String> filesFor(Tag tag) {
        List<String> files = new ArrayList<>();
        for (String suffix : tag.suffixes()) {
            if (director.assets().exists(base + suffix + EXTENSION)) {
                files.add(base + suffix + EXTENSION);
            }
        }
        return files;
    }

    private void merge(String path, Tag tag, Map<String, Translated> into) {
        for (Map.Entry<String, Message> entry :
                director.assets().load(path, FILE).entrySet()) {
            into.putIfAbsent(entry.getKey(), new Translated(entry.getValue(), tag));
        }
    }

    private record Translated(Message message, Tag tag) {}
}
