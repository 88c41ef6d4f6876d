package dev.copra.samples.taskboard.model;

import static dev.copra.samples.taskboard.model.Examples.busyBoard;
import static dev.copra.samples.taskboard.model.Examples.task;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class BoardFormatTest {
    @Test
    void everythingComesBack() throws IOException {
        Board board = busyBoard().with(task(9, "订场地\t😀\n" + "长".repeat(30_000), "负责人甲", 400));

        assertThat(BoardFormat.decode(BoardFormat.encode(board))).isEqualTo(board);
    }

    @Test
    void aBoardOfAnyOtherLengthIsRefused() {
        byte[] whole = BoardFormat.encode(busyBoard());
        for (int length = 0; length <= whole.length + 1; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            if (length != whole.length) {
                assertThatIOException().isThrownBy(() -> BoardFormat.decode(cut));
            }
        }
    }

    @Test
    void aChangedByteGivesAnotherBoardOrTheDocumentedError() {
        byte[] whole = BoardFormat.encode(busyBoard());
        for (int at = 0; at < whole.length; at++) {
            byte[] changed = whole.clone();
            changed[at] = changed[at] == 0 ? Byte.MAX_VALUE : 0;
            try {
                assertThat(BoardFormat.decode(changed)).isNotEqualTo(busyBoard());
            } catch (IOException refused) {
                assertThat(at)
                        .as("The version is named.")
                        .matches(i -> i > 3 || refused.getMessage().contains("format"));
            }
        }
    }
}
