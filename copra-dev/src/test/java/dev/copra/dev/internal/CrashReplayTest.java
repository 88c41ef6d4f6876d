package dev.copra.dev.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.app.Application;
import dev.copra.desktop.internal.Launcher;
import dev.copra.scene.Scene;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class CrashReplayTest {
    private static final class Unlucky extends Scene {
        Unlucky() {
            scheduleUpdate();
        }

        @Override
        protected void update(float dt) {
            if (getDirector().random().nextInt(20) == 0) {
                throw new IllegalStateException("Luck " + getDirector().random().nextInt(1_000_000) + " ran out.");
            }
        }
    }

    @Test
    void aDevelopmentBuildLeavesAReplayOfItsCrashUnasked() throws IOException {
        String crash = crashOf("--headless", "--seed", "7", "--frames", "600");
        Path file = Path.of(found("--replay \"(.*)\"", crash));
        try {
            assertThat(file.getParent().getFileName()).hasToString("target");
            assertThat(crashOf("--headless", "--replay", file.toString()))
                    .contains(found("(Luck \\d+ ran out)", crash), "as the recorded run did");
        } finally {
            Files.delete(file);
        }
    }

    private static String crashOf(String... flags) {
        var log = new ByteArrayOutputStream();
        var out = new PrintStream(log, true, StandardCharsets.UTF_8);
        Application game = Application.of("Unlucky", 64, 64, Unlucky::new);
        assertThat(new Launcher(game, out, out).launch(List.of(flags))).isOne();
        return log.toString(StandardCharsets.UTF_8);
    }

    private static String found(String pattern, String text) {
        Matcher matcher = Pattern.compile(pattern).matcher(text);
        assertThat(matcher.find()).as("%s in %s", pattern, text).isTrue();
        return matcher.group(1);
    }
}
