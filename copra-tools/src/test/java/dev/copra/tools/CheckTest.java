package dev.copra.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckTest {
    @TempDir
    Path assets;

    @TempDir
    Path sources;

    @BeforeEach
    void makeASoundGame() throws IOException {
        Fixtures.picture(assets.resolve("art/page.png"));
        Fixtures.sheet(assets.resolve("art/hero.json"), "page.png");
        Fixtures.text(assets.resolve("level.json"), "{\"frames\": 12}");
        Fixtures.text(assets.resolve("art/._page.png"), "left by macOS");
    }

    @Test
    void passesASoundGame() {
        assertThat(check())
                .isEqualTo(new Outcome(0, "3 files, 2 loaded as assets, 0 problems." + System.lineSeparator(), ""));
    }

    @Test
    void listsWhatIsBrokenMissingOrWronglyCased() throws IOException {
        Fixtures.text(assets.resolve("broken.png"), "");
        Fixtures.text(assets.resolve("data.json"), "{\n\"a\" 1}");
        Fixtures.sheet(assets.resolve("lost.json"), "gone.png");
        Fixtures.sheet(assets.resolve("cased.json"), "Art/Page.png");

        Outcome outcome = check();

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out())
                .containsSubsequence(
                        "broken.png: ",
                        "empty",
                        "cased.json: ",
                        "There is \"art/page.png\"",
                        "data.json: ",
                        "line 2",
                        "lost.json: ",
                        "gone.png",
                        "4 problems");
    }

    @Test
    void followsTheSearchPathsThatItIsGiven() throws IOException {
        Fixtures.sheet(assets.resolve("other.json"), "page.png");

        assertThat(check().status()).isEqualTo(1);
        assertThat(Outcome.of("check", "assets=" + assets, "--search-path=art").status())
                .isZero();
    }

    @Test
    void comparesTheNamesInTheCode() throws IOException {
        Fixtures.text(sources.resolve("Game.java"), """
                // new Sprite("comment.png"), '"'
                load("art/page.png", "run.png", '"', folder + "_end.png", "frame%d.png");
                load("art/Hero.json");
                load("gone.png");
                """);

        assertThat(check().out().lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("Game.java:3: \"art/Hero.json\" is wrongly cased"),
                        line -> assertThat(line).startsWith("Warning: Game.java:4: \"gone.png\" is missing"),
                        line -> assertThat(line).endsWith("1 problem."));
    }

    private Outcome check() {
        return Outcome.of("check", "assets=" + assets, "sources=" + sources);
    }
}
