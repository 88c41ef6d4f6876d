package dev.copra.samples.taskboard;

import dev.copra.graphics.Insets;
import dev.copra.saves.SaveProblem;
import dev.copra.scene.AppEvent;
import dev.copra.ui.Button;
import dev.copra.ui.Plate;
import dev.copra.ui.Row;
import dev.copra.ui.Text;
import dev.copra.ui.Toast;
import org.jspecify.annotations.Nullable;

/** Tells of trouble with the save. While a change is not written, it stays up and keeps trying. */
final class SaveBanner extends Row {
    private static final float SECONDS_BETWEEN_TRIES = 10;

    private final BoardStore store;
    private final Text message = Text.caption("");
    private final Button button = Look.link("", this::respond);

    /** The key of the words for what was wrong at launch, until the user has read them. */
    private @Nullable String notice;

    SaveBanner(BoardStore store) {
        this.store = store;
        notice = store.holdsForeignSave() ? "save.foreign" : null;
        addChild(message).setStyle(style -> style.withColor(Tone.BAD.ink())).grow();
        addChild(button);
        setPadding(new Insets(14, 8, 8, 8));
        setStyle(style -> style.withSkin(Plate.of(Tone.BAD.wash(), 12)));
        schedule(SECONDS_BETWEEN_TRIES, dt -> retry());
        // The last chance before the system may end the app.
        on(AppEvent.class, event -> retry());
        on(SaveProblem.class, problem -> {
            notice = "save." + problem.kind().name();
            refresh();
        });
    }

    void refresh() {
        String key = store.isSaved() ? notice : "save.NOT_WRITTEN";
        setVisible(key != null);
        if (key != null) {
            message.setText(Words.of(key));
            button.setText(Words.of(store.isSaved() ? "ok" : "save.retry"));
        }
    }

    @Override
    protected void onExit() {
        store.save();
    }

    private void respond() {
        if (store.isSaved()) {
            notice = null;
            refresh();
        } else {
            retry();
            Toast.show(Words.of(store.isSaved() ? "save.worked" : "save.failed"));
        }
    }

    private void retry() {
        if (!store.isSaved()) {
            store.save();
            refresh();
        }
    }
}
