package dev.copra.samples.taskboard;

import dev.copra.samples.taskboard.model.Board;
import dev.copra.samples.taskboard.model.BoardFormat;
import dev.copra.saves.SaveException;
import dev.copra.saves.Saves;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The board as it is now, which is written to the saves at each change. If that fails, the change stays in memory. */
final class BoardStore {
    static final String BLOB = "board";

    private final Saves saves;
    private Board board = Board.EMPTY;
    private boolean saved = true;

    /** A save that this version cannot read, for as long as there is no other copy of it. */
    private byte @Nullable [] foreign;

    BoardStore(Saves saves) {
        this.saves = saves;
        byte[] stored = saves.readBlob(BLOB);
        if (stored != null) {
            try {
                board = BoardFormat.decode(stored);
            } catch (IOException notOurs) {
                foreign = stored;
            }
        }
    }

    Board board() {
        return board;
    }

    boolean isSaved() {
        return saved;
    }

    /** Tells whether the stored board was not understood. The first change then moves it aside. */
    boolean holdsForeignSave() {
        return foreign != null;
    }

    void change(Board changed) {
        board = changed;
        saved = false;
        save();
    }

    /** Writes the board if it has changed. {@link #isSaved} tells whether that worked. */
    void save() {
        if (saved) {
            return;
        }
        try {
            if (foreign != null) {
                saves.writeBlob(unusedName(), foreign);
                foreign = null;
            }
            saves.writeBlob(BLOB, BoardFormat.encode(board));
            saved = true;
        } catch (SaveException failure) {
            saved = false;
        }
    }

    private String unusedName() {
        List<String> taken = saves.blobNames();
        int number = 1;
        while (taken.contains(BLOB + "-kept-" + number)) {
            number++;
        }
        return BLOB + "-kept-" + number;
    }
}
