package dev.copra.checks.robustness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatCode;

import org.junit.jupiter.api.Test;

/** What the command reads must not use up its time, memory or stack either. */
class CommandLimitsTest extends WithHarness {
    @Test
    void aPomsPropertiesCannotMultiplyOneAnother() {
        StringBuilder properties = new StringBuilder("<copra.name>${q0}</copra.name><q15>x</q15>");
        for (int i = 0; i < 15; i++) {
            properties.append("<q" + i + ">" + ("${q" + (i + 1) + "}").repeat(10) + "</q" + i + ">");
        }

        assertRefused("pom", pomWith(properties.toString()), "copra.name is over the limit of 10000 characters");
    }

    @Test
    void aPomThatIsTooDeepOrInNoKnownEncodingIsNamed() {
        String deep = "<a>".repeat(50_000) + "</a>".repeat(50_000);

        assertRefused("pom", pomWith("<copra.name>" + deep + "</copra.name>"), "pom.xml is not a valid pom");
        assertRefused("pom", "<?xml version='1.0' encoding='runes'?><project/>", "its encoding, runes, is unknown");
    }

    /** A regular expression that repeats a group may recurse for each repeat. */
    @Test
    void namesOfVeryManyPartsNeedNoDeepStack() {
        String pom = pomWith("<copra.id>" + "a.".repeat(4999) + "a</copra.id>");
        String ledger = TextSamples.ledger(0) + "0 " + "a/".repeat(50_000) + "a\n";

        assertThatCode(() -> CommandUses.pom(harness, pom.getBytes(UTF_8))).doesNotThrowAnyException();
        assertThatCode(() -> CommandUses.ledger(harness, ledger.getBytes(UTF_8)))
                .doesNotThrowAnyException();
    }

    private static String pomWith(String properties) {
        return TextSamples.pom(2).replace("<properties>", "<properties>" + properties);
    }
}
