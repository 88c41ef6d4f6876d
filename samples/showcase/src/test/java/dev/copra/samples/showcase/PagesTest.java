package dev.copra.samples.showcase;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every page is a picture test. {@code -Dpages=REGEX} runs those whose name, such as {@code basics/z-order}, contains a
 * match, and leaves their full-size pictures in {@code target/pages}.
 */
@CopraTest
class PagesTest {
    private static final String CHOSEN = System.getProperty("pages", "");

    record Entry(Topic topic, int index) {
        Page page() {
            return topic.pages().get(index);
        }

        @Override
        public String toString() {
            return (topic.name() + "/" + page().title())
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^a-z0-9/]+", "-");
        }
    }

    static List<Entry> allPages() {
        List<Entry> entries = new ArrayList<>();
        for (Topic topic : Topic.values()) {
            for (int index = 0; index < topic.pages().size(); index++) {
                entries.add(new Entry(topic, index));
            }
        }
        return entries;
    }

    static Stream<Entry> chosenPages() {
        return allPages().stream()
                .filter(entry ->
                        Pattern.compile(CHOSEN).matcher(entry.toString()).find());
    }

    @ParameterizedTest
    @MethodSource("chosenPages")
    void looksRightAndSurvivesALostContext(Entry entry, TestGame game) {
        if (!CHOSEN.isEmpty()) {
            open(entry, game);
            game.advance(entry.page().pictureSeconds());
            game.screenshot().save(Path.of("target", "pages", entry + ".png"));
        }
        open(entry, game);
        // Without the bar, a page's picture stays as it is when pages are added around it.
        game.director().overlay().getDescendants(Bar.class).get(0).setVisible(false);
        game.resize(Showcase.WIDTH / 2, Showcase.HEIGHT / 2);
        game.advance(entry.page().pictureSeconds());

        Screenshot picture = game.screenshot();
        if (!entry.page().systemFonts()) {
            picture.assertMatches(entry.toString());
        }
        game.loseContext();
        game.screenshot().assertSameAs(picture);
        assertThat(game.warnings()).isEmpty();
    }

    private static void open(Entry entry, TestGame game) {
        if (entry.page().systemFonts()) {
            game.useSystemFonts();
        }
        game.start(new Showcase(gallery -> gallery.showPage(entry.topic(), entry.index())));
    }
}
