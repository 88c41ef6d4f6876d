package dev.copra.desktop.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SdlTextTest {
    @Test
    void aCompositionsCursorIsCountedInChars() {
        assertThat(SdlText.composition("𠮷田ni", 2).cursor()).isEqualTo(3);
        assertThat(SdlText.composition("ni", -1).cursor()).isEqualTo(2);
        assertThat(SdlText.composition("ni", 9).cursor()).isEqualTo(2);
    }
}
