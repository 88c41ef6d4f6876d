package dev.copra.desktop.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FirstThreadTest {
    private static final String JAVA = "/Applications/My JDK/Contents/Home/bin/java";

    static Stream<List<String>> commandLines() {
        return Stream.of(
                List.of("-Xmx1g", "-Dname=two words", "-cp", "a b.jar:lib/*", "game.Main", "--seed", "7"),
                List.of("-jar", "游戏.jar", "--screenshot", "it's \"$HOME\"; `x`.png"),
                List.of("--module-path", "mods", "--add-modules", "x", "-m", "game/game.Main"),
                List.of("@options", "Game.java"));
    }

    @ParameterizedTest
    @MethodSource("commandLines")
    void theOptionGoesFirstAndEveryOtherWordStaysAsItWas(List<String> arguments) {
        List<String> command = FirstThread.command(JAVA, arguments);

        assertThat(command).startsWith(JAVA, "-XstartOnFirstThread");
        assertThat(command.subList(2, command.size())).isEqualTo(arguments);
    }

    @Test
    void aRelaunchedProcessNeverRelaunchesAgain() {
        List<String> relaunched = FirstThread.command(JAVA, List.of("game.Main"));

        assertThatThrownBy(() -> FirstThread.command(JAVA, relaunched.subList(1, relaunched.size())))
                .hasMessageContaining("call Desktop.run from main");
    }

    @Test
    void whatCannotBeRepeatedFaithfullyAsksForTheOption() {
        String advice = "add -XstartOnFirstThread";

        assertThatThrownBy(() -> FirstThread.command("/Game.app/Contents/MacOS/Game", List.of("--stats")))
                .hasMessageContaining(advice);
        assertThatThrownBy(() -> FirstThread.command(JAVA, List.of())).hasMessageContaining(advice);
        assertThatThrownBy(() -> FirstThread.command(JAVA, Arrays.asList("game.Main", null)))
                .hasMessageContaining(advice);
        assertThatThrownBy(() -> FirstThread.command(JAVA, List.of("-agentlib:jdwp=transport=dt_socket", "game.Main")))
                .hasMessageContainingAll("debugger", advice);
    }
}
