package dev.copra.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameConfigTest {
    @Test
    void aPlainTitleGivesAPlainId() {
        assertThat(idOf("SKY ISLAND 2")).isEqualTo("sky-island-2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "..", "../../etc", "CON", "a:b?", "飞鸟", "trailing "})
    void anyTitleGivesAnIdThatIsASafeFolderName(String title) {
        String id = idOf(title);
        assertThat(id).matches("[a-z0-9]+-[0-9a-f]+");
        assertThat(new GameConfig("x", 1, 1).withId(id).id()).isEqualTo(id);
    }

    @Test
    void titlesThatLoseTheirLettersStillGetIdsOfTheirOwn() {
        assertThat(idOf("飞鸟")).isNotEqualTo(idOf("数数"));
    }

    /** Players' saves are in folders with these names. */
    @Test
    void aTitleGivesTheSameIdInEveryRelease() {
        assertThat(idOf("Catch me!")).isEqualTo("catchme-d1476a84");
        assertThat(idOf("飞鸟")).isEqualTo("game-132101");
    }

    @Test
    void anUnsafeIdIsRefused() {
        assertThatThrownBy(() -> new GameConfig("x", 1, 1).withId("../up")).hasMessageContaining("com.example.catch");
    }

    private static String idOf(String title) {
        return new GameConfig(title, 1, 1).id();
    }
}
