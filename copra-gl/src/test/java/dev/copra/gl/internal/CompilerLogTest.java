package dev.copra.gl.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.graphics.Shader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompilerLogTest {
    private static final Shader SHADER = new Shader("glow.glsl", "first\n  second\nthird\n");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0:3(1): warning: unused\n0:4(12): error: no such thing\n",
                "WARNING: 0:3: unused\nERROR: 0:4: no such thing\nERROR: 1 compilation errors.",
                "0:4: L0002: no such thing",
                "0(4) : error C1008: no such thing"
            })
    void eachDriversFormGivesTheGamesLine(String log) {
        assertThat(CompilerLog.explain(SHADER, log))
                .hasMessageStartingWith("The shader \"glow.glsl\" is wrong on line 2: ")
                .hasMessageEndingWith("no such thing\n    second");
    }

    @Test
    void anUnknownFormIsPassedOnWhole() {
        assertThat(CompilerLog.explain(SHADER, "0:\nOut of registers.")).hasMessageEndingWith("0:\nOut of registers.");
    }
}
