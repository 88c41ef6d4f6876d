package dev.copra.android;

import static org.assertj.core.api.Assertions.assertThat;
import static org.robolectric.Shadows.shadowOf;

import android.content.ClipData;
import android.content.ClipboardManager;
import android.text.InputType;
import android.view.KeyEvent;
import android.view.inputmethod.EditorInfo;
import android.view.inputmethod.InputConnection;
import android.view.inputmethod.InputMethodManager;
import dev.copra.input.TextClient;
import dev.copra.input.TextCommand;
import dev.copra.input.TextKind;
import dev.copra.input.TextValue;
import dev.copra.scene.TextSession;
import java.util.function.UnaryOperator;
import org.junit.Before;
import org.junit.Test;

/** The calls are those that real keyboards make. */
public class TextEntryTest extends ProbeTest {
    private final EditorInfo info = new EditorInfo();
    private volatile UnaryOperator<TextValue> amend = UnaryOperator.identity();
    private volatile TextSession session;

    @Before
    public void start() {
        launch();
    }

    @Test
    public void theKeyboardComesAndGoesWithTheSession() {
        assertThat(phone.view().onCreateInputConnection(info)).isNull();
        InputConnection keyboard = connect(TextKind.PASSWORD, "secret");
        assertThat(isKeyboardShown()).isTrue();
        assertThat(info.inputType & InputType.TYPE_MASK_VARIATION).isEqualTo(InputType.TYPE_TEXT_VARIATION_PASSWORD);
        assertThat(info.initialSelEnd).isEqualTo(6);
        keyboard.performContextMenuAction(android.R.id.selectAll);
        assertThat(keyboard.performContextMenuAction(android.R.id.copy)).isFalse();

        inGame(director -> session.stop());
        phone.refresh(5);
        assertThat(isKeyboardShown()).isFalse();
        assertThat(phone.view().onCheckIsTextEditor()).isFalse();
    }

    @Test
    public void composingCorrectingAndDeletingReachTheGameAsWholeValues() {
        InputConnection keyboard = connect(TextKind.TEXT, "");
        keyboard.setComposingText("teh", 1);
        keyboard.commitText("the ", 1);
        keyboard.beginBatchEdit();
        keyboard.deleteSurroundingText(4, 0);
        keyboard.commitText("teh", 1);
        keyboard.setComposingRegion(0, 3);
        keyboard.endBatchEdit();
        keyboard.commitText("你🇯🇵", 1);
        keyboard.sendKeyEvent(new KeyEvent(KeyEvent.ACTION_DOWN, KeyEvent.KEYCODE_DEL));
        keyboard.performEditorAction(EditorInfo.IME_ACTION_DONE);
        phone.refresh(2);

        TextValue composing = new TextValue("teh", 3, 3, 0, 3);
        assertThat(probe.news())
                .containsExactly(
                        composing,
                        TextValue.of("the "),
                        composing,
                        TextValue.of("你🇯🇵"),
                        TextValue.of("你"),
                        TextCommand.ENTER);
    }

    @Test
    public void theKeyboardEndsUpWithTheGamesTextHoweverTheirChangesCross() {
        amend = value -> TextValue.of(value.text().replace("x", ""));
        InputConnection keyboard = connect(TextKind.TEXT, "");
        inGame(director -> session.setValue(TextValue.of("late")));
        keyboard.commitText("1x", 1);
        keyboard.commitText("2", 1);
        phone.refresh(3);

        String inGame = askGame(director -> session.getValue().text());
        assertThat(inGame).endsWith("12");
        assertThat(keyboard.getTextBeforeCursor(99, 0).toString()).isEqualTo(inGame);
    }

    @Test
    public void theClipboardIsTheSystems() {
        ClipboardManager clipboard = phone.activity().getSystemService(ClipboardManager.class);
        connect(TextKind.MULTILINE, "a");
        inGame(director -> director.clipboard().copy("copied"));
        phone.refresh(1);
        assertThat(clipboard.getPrimaryClip().getItemAt(0).getText().toString()).isEqualTo("copied");

        clipboard.setPrimaryClip(ClipData.newPlainText("", "b"));
        inGame(director -> director.clipboard().requestPaste());
        phone.refresh(2);
        assertThat(probe.news()).containsExactly(TextValue.of("ab"));
    }

    private InputConnection connect(TextKind kind, String text) {
        inGame(director -> session = director.textEntry().start(kind, TextValue.of(text), new TextClient() {
            @Override
            public void onEdit(TextValue value) {
                probe.note(value);
                session.setValue(amend.apply(value));
            }

            @Override
            public boolean onCommand(TextCommand command, boolean selecting) {
                probe.note(command);
                return true;
            }
        }));
        phone.refresh(1);
        return phone.view().onCreateInputConnection(info);
    }

    private boolean isKeyboardShown() {
        return shadowOf(phone.activity().getSystemService(InputMethodManager.class))
                .isSoftInputVisible();
    }
}
