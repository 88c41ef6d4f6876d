package dev.copra.checks.translations;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.assets.AssetException;
import dev.copra.scene.Languages;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import dev.copra.translations.Translations;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class TranslationsTest {
    @TempDir
    Path folder;

    private TestGame game;
    private int files;

    @BeforeEach
    void start(TestGame game) {
        this.game = game;
        game.useAssets(folder).start();
    }

    @ParameterizedTest
    @CsvSource({
        "zh-Hant-TW, zh_TW",
        "zh-HK, zh_Hant",
        "zh-Hans-TW, zh_CN",
        "zh, zh_CN",
        "de-AT-u-ca-gregory, de_AT",
        "DE_ch, de",
        "he-IL, iw",
        "sr-Latn-RS, sr_Latn",
        "fi de, de",
        "en-GB de, base",
        "fi, base"
    })
    void findsTheBestFile(String tags, String expected) throws IOException {
        write("s", "file=base");
        for (String suffix : List.of("zh_TW", "zh_Hant", "zh_CN", "de", "de_AT", "iw", "sr", "sr_Latn")) {
            write("s_" + suffix, "file=" + suffix);
        }
        game.setLanguages(tags.split(" "));
        assertThat(Translations.load("s").get("file")).isEqualTo(expected);
    }

    @Test
    void aMissingKeyComesFromAMoreGeneralFileAndCountsInItsLanguage() throws IOException {
        write("s", "a=base\nb=base\ncoins={0, plural, one {# coin} other {# coins}}");
        write("s_ru", "a=ru\nb=ru");
        write("s_ru_KZ", "a=KZ");
        game.setLanguages("ru-KZ");
        Translations strings = Translations.load("s.properties");

        assertThat(List.of(strings.get("a"), strings.get("b"), strings.format("coins", 1021)))
                .containsExactly("KZ", "ru", "1,021 coins");
        assertThat(strings.language()).isEqualTo("ru-KZ");
        assertThat(strings.has("coin")).isFalse();
        assertThatThrownBy(() -> strings.get("coin")).hasMessageContaining("Did you mean \"coins\"?");
        assertThatThrownBy(() -> Translations.load("gone")).hasMessageContainingAll("gone.properties", "missing");
    }

    @Test
    void theFirstSceneHasTheLanguageAndCoveredScenesCatchUp() throws IOException {
        write("s", "hi=Hello");
        write("s_de", "hi=Hallo");
        write("s_fr", "hi=Salut");
        List<String> shown = new ArrayList<>();
        game.setLanguages("de-DE");
        game.start(() -> {
            var scene = new Scene();
            Translations strings = Translations.load("s");
            game.director().languages().watch(scene, () -> shown.add(strings.get("hi")));
            return scene;
        });
        Languages languages = game.director().languages();
        languages.choose("fr");
        game.director().pushScene(new Scene());
        game.step();
        languages.choose(null);
        game.setLanguages("en");
        assertThat(shown).containsExactly("Hallo", "Salut");

        game.director().popScene();
        game.step();
        assertThat(shown).containsExactly("Hallo", "Salut", "Hello");
        assertThatIllegalArgumentException().isThrownBy(() -> languages.choose("../x"));
    }

    @Test
    void readsPropertiesAsJavaDoes() throws IOException {
        var random = new Random(1);
        String[] pieces = {
            "a", "b", "é", " ", "\t", "=", ":", "#", "!", "\\", "\\t", "\\u4e2d", "\n", "\n", "\r\n", "\\\n"
        };
        for (int attempt = 0; attempt < 300; attempt++) {
            String text =
                    random.ints(24, 0, pieces.length).mapToObj(i -> pieces[i]).collect(Collectors.joining());
            var java = new Properties();
            java.load(new StringReader(text));
            write("p" + attempt, text);
            Translations ours = Translations.load("p" + attempt);
            java.stringPropertyNames().stream()
                    .filter(key -> !key.isEmpty())
                    .forEach(key -> assertThat(ours.get(key)).as(text).isEqualTo(java.get(key)));
        }
    }

    @Test
    void readsEveryUsualEncoding() throws IOException {
        write("marked", "\uFEFFa=é");
        Files.write(folder.resolve("latin.properties"), "a=é".getBytes(ISO_8859_1));
        Files.write(folder.resolve("wide.properties"), "a=é\r\n".getBytes(UTF_16));
        assertThat(Stream.of("marked", "latin", "wide")
                        .map(name -> Translations.load(name).get("a")))
                .containsOnly("é");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "de", "tr", "ru"})
    void formatsAsJavaDoesWhateverTheDefaultLocale(String language) throws IOException {
        String pattern = "{0} {0,number,integer} {0,number,000.0#} {0,NUMBER,#,##0.00 m} {1} {7} "
                + "{0,choice,0#none|1#one|1<{0} of {1}|1000#lots}";
        Translations strings = message(pattern, language);
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("ar-EG"));
        try {
            for (Number number : List.<Number>of(0, 1, 2.5, -3, 0.25f, 1234567.891, Long.MAX_VALUE)) {
                var java = new MessageFormat(pattern, Locale.forLanguageTag(language));
                assertThat(strings.format("m", number, "Ann")).isEqualTo(java.format(new Object[] {number, "Ann"}));
            }
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void apostrophesBracesAndArgumentsAreOnlyText() throws IOException {
        assertThat(message("It's {{{0}} {1,number,percent}", "en").format("m", "{1}'", 0.5))
                .isEqualTo("It's {{1}'} 50%");
        Translations nested =
                message("{0, select, she {{1, plural, =0 {Her none} other {Her #}}} other {Their {1} #}}", "en");
        assertThat(List.of(nested.format("m", "she", 0), nested.format("m", "she", 2), nested.format("m", "x", 2)))
                .containsExactly("Her none", "Her 2", "Their 2 #");
    }

    /** The initials of the forms for 0, 1, 2, 3, 5, 11, 21, 22, 101, 112, 0.5 and 1.5, with a dash for "other". */
    @ParameterizedTest
    @CsvSource({
        "en, -o----------",
        "zh, ------------",
        "fr, oo--------oo",
        "pt-PT, -o----------",
        "ru, moffmmofom--",
        "pl, moffmmmfmm--",
        "cs, -off------mm",
        "hr, -off--ofo---",
        "lt, -offf-ofo-mm",
        "ro, foffff--ffff",
        "ar, zotffmmm-m--"
    })
    void pluralsFollowTheLanguage(String language, String forms) throws IOException {
        Translations strings = message("{0,plural,zero{z}one{o}two{t}few{f}many{m}other{-}}", language);
        assertThat(Stream.<Number>of(0, 1, 2, 3, 5, 11, 21, 22, 101, 112, 0.5, 1.5)
                        .map(number -> strings.format("m", number))
                        .collect(Collectors.joining()))
                .isEqualTo(forms);
    }

    @Test
    void aMistakeNamesTheFileTheLineAndTheCause() throws IOException {
        assertMalformed("{name}", "argument's number");
        assertMalformed("{0", "never closed");
        assertMalformed("{0, plural, one {x}}", "other");
        assertMalformed("{0, plural, some {x} other {y}}", "\"some\"");
        assertMalformed("{1, plural, other {y}}", "needs argument {1}");
        assertMalformed("{0,choice,x#y}", "not a number");
        assertMalformed("{0,choice,0#".repeat(5000), "nested");
        assertThatThrownBy(() -> message("\\u12", "en")).hasMessageContainingAll(".properties", "line 2", "hex");
    }

    private void assertMalformed(String text, String cause) throws IOException {
        Translations strings = message(text, "en");
        assertThat(strings.get("m")).isEqualTo(text);
        assertThatThrownBy(() -> strings.format("m", 1))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("\"m\" on line 2", ".properties", cause);
    }

    private Translations message(String text, String language) throws IOException {
        write("m" + ++files, "# One message\nm = " + text);
        return Translations.load("m" + files, language);
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name + ".properties"), text);
    }
}
