package dev.copra.checks.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The READMEs and the pages under {@code docs}. */
class ManualTest {
    private static final List<Page> READMES = Checkout.readmes();
    private static final List<Page> TOPICS = Checkout.topics();
    private static final List<Page> PAGES =
            Stream.concat(READMES.stream(), TOPICS.stream()).toList();

    @Test
    void everyExampleCompiles() throws IOException {
        assertNone(Examples.check(PAGES).stream());
    }

    @Test
    void everyLinkLeadsSomewhere() {
        assertNone(PAGES.stream().flatMap(page -> Links.check(page).stream()));
    }

    @Test
    void everyNameExists() {
        var names = new Names();
        assertNone(PAGES.stream().flatMap(page -> names.check(page).stream()));
    }

    @Test
    void eachReadmeListsEveryPage() {
        assertThat(READMES)
                .isNotEmpty()
                .allSatisfy(readme -> assertThat(TOPICS)
                        .extracting(Page::file)
                        .as("the pages, which %s must link to", readme.file())
                        .isNotEmpty()
                        .isSubsetOf(Links.targetsOf(readme)));
    }

    private static void assertNone(Stream<Fault> faults) {
        String report = faults.map(fault -> "\n" + fault).collect(Collectors.joining());
        assertThat(report).withFailMessage("%s", report).isEmpty();
    }
}
