package dev.copra.samples.counting;

import dev.copra.saves.Saves;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.translations.Translations;
import java.util.List;
import java.util.function.Consumer;

/** The strings, and the saved choice of language. Until there is one, the device's language is used. */
final class Words {
    static final List<String> LANGUAGES = List.of("en", "zh");

    private static final String SAVED = "language";

    private Words() {}

    static String say(String key, Object... arguments) {
        return strings().format(key, arguments);
    }

    /** Returns one of {@link #LANGUAGES}. */
    static String language() {
        return strings().language().startsWith("zh") ? "zh" : "en";
    }

    static void choose(String language) {
        Director.current().saves().putString(SAVED, language);
        Director.current().languages().choose(language);
    }

    static void restoreLanguage() {
        Saves saves = Director.current().saves();
        if (saves.has(SAVED)) {
            Director.current().languages().choose(saves.getString(SAVED, "en"));
        }
    }

    /** Hands a node its string now, and again whenever the language changes. */
    static void keep(Node node, String key, Consumer<String> setter) {
        Director.current().languages().watch(node, () -> setter.accept(say(key)));
    }

    private static Translations strings() {
        return Translations.load("text/words");
    }
}
