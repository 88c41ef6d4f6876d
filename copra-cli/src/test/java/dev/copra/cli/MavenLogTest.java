package dev.copra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class MavenLogTest {
    private final StringWriter progress = new StringWriter();
    private final MavenLog log = new MavenLog(new PrintWriter(progress));

    @Test
    void keepsErrorsWithTheirFurtherLines() {
        """
        [INFO] Compiling 4 source files
        [WARNING] Something is deprecated,
          and has long been.
        [\033[1;31mERROR\033[m] Hero.java:[3,9] cannot find symbol
          symbol: variable oops
        [INFO] BUILD FAILURE
        [ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.
        [ERROR] Re-run Maven using the -X switch to enable full debug logging.
        """.lines().forEach(log::add);

        assertThat(log.problems()).isEqualTo("[ERROR] Hero.java:[3,9] cannot find symbol\n  symbol: variable oops");
    }

    @Test
    void reportsDownloadsButNotCopiesFromAFolder() {
        log.add("[INFO] Downloaded from copra: file:///game/lib/a.jar (1 kB at 9 kB/s)");
        assertThat(progress.toString()).isEmpty();

        for (int i = 0; i < 60; i++) {
            log.add("[INFO] Downloaded from central: https://example.com/a.jar (1 kB at 9 kB/s)");
        }
        assertThat(progress.toString()).hasLineCount(2).contains("only once", "50 files");
    }
}
