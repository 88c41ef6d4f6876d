package dev.copra.checks.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ChangesTest {
    private static final String PROMISED = """
            interface Open
                abstract void run()

            sealed interface Closed
                abstract void run()

            enum Side
                LEFT #0

            copra run
                --seed N
            """;

    @Test
    void aListingAgreesWithItsOwnText() {
        assertThat(changesTo(Listing.parse(PROMISED).text()).report()).isEmpty();
    }

    @Test
    void whatNoGameCanNoticeIsAnAddition() {
        Changes changes = changesTo(PROMISED.replace("interface Open\n", "interface Open\n    default void walk()\n")
                        .replace("interface Closed\n", "interface Closed\n    abstract void walk()\n")
                        .replace("LEFT #0\n", "LEFT #0\n    RIGHT #1\n")
                + "    --stats\ninterface Fresh\n    abstract void run()\n");

        assertThat(changes.breaks()).isEmpty();
        assertThat(changes.additions()).hasSize(5);
        assertThat(changes.report()).contains("ADDITIONS", "RIGHT #1", "run scripts/api");
    }

    @Test
    void whatIsGoneOrMovedIsABreak() {
        Changes changes = changesTo(PROMISED.replace("interface Open", "sealed interface Open")
                .replace("LEFT #0", "RIGHT #0\n    LEFT #1")
                .replace("    --seed N\n", ""));

        assertThat(changes.breaks())
                .containsExactly(
                        "gone or changed: interface Open",
                        "gone or changed: enum Side: LEFT #0",
                        "gone or changed: copra run: --seed N");
        assertThat(changes.report()).startsWith("BREAKS").doesNotContain("run scripts/api");
    }

    @Test
    void whatAGameMustNowSupplyIsABreak() {
        Changes changes = changesTo(PROMISED.replace("interface Open\n", "interface Open\n    abstract void walk()\n")
                + "    required --out DIR\n");

        assertThat(changes.breaks())
                .containsExactly(
                        "newly demanded: interface Open: abstract void walk()",
                        "newly demanded: copra run: required --out DIR");
    }

    private static Changes changesTo(String actual) {
        var changes = new Changes();
        changes.compare(Listing.parse(PROMISED), Listing.parse(actual));
        return changes;
    }
}
