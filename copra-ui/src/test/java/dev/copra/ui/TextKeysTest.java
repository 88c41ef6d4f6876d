package dev.copra.ui;

import static dev.copra.input.Key.*;
import static dev.copra.ui.Form.marked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.input.InputAction;
import dev.copra.input.KeyPressed;
import dev.copra.input.TextKind;
import dev.copra.input.TextTyped;
import dev.copra.input.TextValue;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import dev.copra.transitions.Transitions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Text boxes under a keyboard and an input method. */
@CopraTest
class TextKeysTest {
    private static final String FAMILY = "👩\u200D👩\u200D👧";

    private TestGame game;
    private Form form;
    private TextField field;
    private TextArea area;

    @BeforeEach
    void focusTheField(TestGame testGame) {
        game = testGame;
        form = new Form(game);
        field = form.field;
        area = form.area;
        game.press(TAB);
    }

    @Test
    void typingChangesTheTextAndEnterSubmitsIt() {
        game.type("hi");
        game.press(ENTER);
        field.setText("set by the game");

        assertThat(form.changes).containsExactly("h", "hi");
        assertThat(form.submitted).containsExactly("hi");
        assertThat(game.typing().value().text()).isEqualTo("set by the game");
        assertThat(field.isEditing()).isTrue();
    }

    @Test
    void tabGoesFromBoxToBoxAndTheSessionFollows() {
        assertThat(game.typing().kind()).isEqualTo(TextKind.TEXT);
        game.press(TAB);
        assertThat(game.typing().kind()).isEqualTo(TextKind.MULTILINE);
        game.press(TAB);
        assertThat(game.typing().kind()).isNull();
        form.chord(LEFT_SHIFT, TAB);
        assertThat(area.isEditing()).isTrue();
    }

    @Test
    void theGameHearsNoKeyUntilEscapeEndsTheEditing() {
        List<Object> heard = new ArrayList<>();
        form.scene.on(KeyPressed.class, heard::add);
        form.scene.on(TextTyped.class, heard::add);
        InputAction run = game.director().inputs().define("run", W, LEFT_SHIFT);
        game.keyDown(LEFT_SHIFT);
        game.keyDown(W);
        game.type("W");

        assertThat(run.isHeld()).isFalse();
        assertThat(game.director().events().isKeyDown(W)).isFalse();
        game.press(ESCAPE);
        game.keyDown(W);
        assertThat(heard).isEmpty();

        game.keyUp(W);
        game.press(W);
        assertThat(heard).containsExactly(new KeyPressed(W, false));
        game.press(ENTER);
        assertThat(field.isEditing()).isTrue();
        assertThat(form.submitted).isEmpty();
    }

    @Test
    void theKeyThatOpensAChatIsNotTyped() {
        Ui.current().clearFocus();
        form.scene.onKey(T, field::requestFocus);
        game.keyDown(T);
        game.type("t");
        game.keyUp(T);
        game.type("hi");

        assertThat(field.getText()).isEqualTo("hi");
    }

    @Test
    void arrowsAndDeletionGoByGrapheme() {
        game.type("e\u0301" + FAMILY + "🇯🇵");
        game.press(LEFT);
        game.press(BACKSPACE);
        assertThat(marked(field)).isEqualTo("e\u0301|🇯🇵");
        game.press(DELETE);
        form.chord(LEFT_SHIFT, LEFT);
        assertThat(marked(field)).isEqualTo("|e\u0301^");
    }

    @Test
    void arrowsGoTheWayTheyPointInRightToLeftText() {
        game.type("שלום");
        game.step();
        game.press(RIGHT);

        assertThat(field.getValue().caret()).isEqualTo(3);
        assertThat(Form.placeOf(field, 0).x())
                .isGreaterThan(
                        field.convertToWorldSpace(field.getWidth() - 20, 0).x());
    }

    @Test
    void controlGoesByWords() {
        game.type("one two  three");
        form.chord(LEFT_CONTROL, LEFT);
        form.chord(LEFT_CONTROL, LEFT_SHIFT, LEFT);
        assertThat(marked(field)).isEqualTo("one |two  ^three");
        game.press(END);
        form.chord(LEFT_CONTROL, BACKSPACE);
        game.press(HOME);
        form.chord(LEFT_CONTROL, DELETE);
        assertThat(marked(field)).isEqualTo("| two  ");
    }

    @Test
    void appleSystemsUseCommandAndOption() {
        game.typing().useAppleShortcuts();
        game.type("one two three");
        form.chord(LEFT_ALT, LEFT);
        form.chord(LEFT_META, BACKSPACE);
        assertThat(marked(field)).isEqualTo("|three");
        form.chord(LEFT_META, Z);
        form.chord(LEFT_CONTROL, A);
        assertThat(marked(field)).isEqualTo("|one two three");
        form.chord(LEFT_META, A);
        assertThat(marked(field)).isEqualTo("^one two three|");
    }

    @Test
    void cutAndPasteGoThroughTheClipboard() {
        game.type("abc");
        form.chord(LEFT_CONTROL, A);
        form.chord(LEFT_CONTROL, X);
        assertThat(game.typing().clipboard()).isEqualTo("abc");
        assertThat(field.getText()).isEmpty();
        form.chord(LEFT_CONTROL, V);
        form.chord(LEFT_SHIFT, INSERT);
        assertThat(marked(field)).isEqualTo("abcabc|");
    }

    @Test
    void pastedLineBreaksSuitTheBox() {
        game.typing().paste("a\r\nb\u0007\tc\r\n");
        game.press(TAB);
        game.typing().paste("a\r\nb\rc\n");

        assertThat(field.getText()).isEqualTo("a b c");
        assertThat(area.getText()).isEqualTo("a\nb\nc\n");
    }

    @Test
    void undoTakesBackAWordAtATime() {
        game.type("one two");
        game.press(BACKSPACE);
        game.press(BACKSPACE);
        List<String> steps = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            form.chord(LEFT_CONTROL, Z);
            steps.add(field.getText());
        }
        assertThat(steps).containsExactly("one two", "one ", "", "");

        form.chord(LEFT_CONTROL, Y);
        form.chord(LEFT_CONTROL, LEFT_SHIFT, Z);
        game.type("!");
        form.chord(LEFT_CONTROL, Y);
        assertThat(marked(field)).isEqualTo("one two!|");
    }

    @Test
    void aPasswordShowsDotsAndIsNeverCopied() {
        field.setKind(TextKind.PASSWORD);
        game.type("a " + FAMILY);
        form.chord(LEFT_CONTROL, A);
        form.chord(LEFT_CONTROL, C);
        form.chord(LEFT_CONTROL, X);

        assertThat(Form.labelOf(field).getText()).isEqualTo("•••");
        assertThat(game.typing().clipboard()).isEmpty();
        assertThat(game.typing().kind()).isEqualTo(TextKind.PASSWORD);
        game.press(RIGHT);
        game.press(LEFT);
        assertThat(marked(field)).isEqualTo("a |" + FAMILY);
    }

    @Test
    void theLimitCountsGraphemesAndCutsOnlyWhatIsAdded() {
        field.setMaxLength(4).setText("ab");
        game.press(LEFT);
        game.typing().paste(FAMILY + "e" + "z".repeat(1_000_000));
        game.type("\u0301x");

        assertThat(marked(field)).isEqualTo("a" + FAMILY + "e\u0301|b");
    }

    @Test
    void aFilterLeavesOutWhatItRefuses() {
        field.setFilter(TextFilter.DECIMAL);
        game.type("-1a.5.-");
        game.typing().paste("x2 5");
        assertThat(field.getText()).isEqualTo("-1.525");

        field.selectAll();
        game.type("q");
        assertThat(marked(field)).isEqualTo("^-1.525|");
        assertThat(game.typing().value()).isEqualTo(field.getValue());
    }

    @Test
    void aCompositionMayPassTheLimitUntilItIsCommitted() {
        field.setMaxLength(3);
        game.type("a");
        game.typing().compose("ni hao", 2);
        game.press(ENTER);
        assertThat(field.getValue()).isEqualTo(new TextValue("ani hao", 3, 3, 1, 7));
        assertThat(form.submitted).isEmpty();

        game.typing().commit("你好吗");
        game.typing().compose("");
        assertThat(marked(field)).isEqualTo("a你好|");
        form.chord(LEFT_CONTROL, Z);
        assertThat(field.getText()).isEqualTo("a");
    }

    @Test
    void aWithdrawnCompositionLeavesNothingAndAnAbandonedOneStays() {
        game.typing().compose("ni");
        game.typing().compose("");
        assertThat(field.getText()).isEmpty();
        game.typing().compose("hao");
        form.button.requestFocus();
        assertThat(field.getValue()).isEqualTo(TextValue.of("hao"));
    }

    @Test
    void aPhonesCorrectionIsOneEdit() {
        game.typing().edit(new TextValue("teh", 3, 3, 0, 3));
        assertThat(field.getText()).isEqualTo("teh");
        game.typing().edit(TextValue.of("the "));
        assertThat(form.changes).containsExactly("teh", "the ");
    }

    @Test
    void upAndDownKeepTheirColumnAndLeaveAtTheEnds() {
        game.press(DOWN);
        game.type("0000");
        game.press(ENTER);
        game.type("0");
        game.press(ENTER);
        game.type("000");
        game.press(UP);
        game.press(UP);
        assertThat(marked(area)).isEqualTo("000|0\n0\n000");

        form.chord(LEFT_CONTROL, ENTER);
        assertThat(form.submitted).containsExactly("0000\n0\n000");
        game.press(UP);
        game.press(UP);
        assertThat(field.isEditing()).isTrue();
    }

    @Test
    void endStaysOnAWrappedLine() {
        area.setText("x".repeat(60)).select(0, 0).requestFocus();
        game.step();
        game.press(END);
        int end = area.getValue().caret();
        game.press(END);
        assertThat(area.getValue().caret()).isEqualTo(end).isBetween(10, 40);
        game.press(HOME);
        assertThat(area.getValue().caret()).isZero();
    }

    @Test
    void theCaretStaysInSightAndTheInputMethodIsToldWhere() {
        for (TextBox<?> box : List.of(field, area)) {
            box.requestFocus();
            game.type("long words ".repeat(20));
            game.step();
            var caret = Form.placeOf(box, box.getText().length());
            var pixel = game.director().view().worldToPixel(caret.x(), caret.y());

            assertThat(box.containsPoint(caret.x(), caret.y())).isTrue();
            assertThat(game.typing().caretPixels().contains(pixel.x() + 1, pixel.y()))
                    .isTrue();
        }
    }

    @Test
    void aSpaceAtTheEndMovesTheCaret() {
        game.type("a ");
        assertThat(Form.placeOf(field, 2).x())
                .isGreaterThan(Form.placeOf(field, 1).x() + 2);
    }

    @Test
    void aBoxThatIsRemovedOrDisabledEndsItsSession() {
        field.onSubmit(text -> field.removeFromParent());
        game.press(ENTER);
        assertThat(game.typing().kind()).isNull();

        area.requestFocus();
        area.setEnabled(false);
        game.step();
        assertThat(game.typing().kind()).isNull();
    }

    @Test
    void aFieldFocusedInAScenesConstructorIsEditingAfterATransition() {
        var next = new Scene();
        var name = new TextField();
        next.addChild(new Screen(name));
        name.requestFocus();
        game.director().replaceScene(next, Transitions.crossFade(0.2f));
        game.advance(0.5);
        game.type("a");

        assertThat(name.getText()).isEqualTo("a");
        assertThat(field.isEditing()).isFalse();
    }

    @Test
    void aBlinkingCaretAllocatesNothing() {
        game.type("abc");
        game.step(100);
        assertThat(game.steadyAllocation(70)).isZero();
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> field.select(0, 1)).hasMessageContaining("within the text, 0..0");
        assertThatThrownBy(() -> field.setKind(TextKind.MULTILINE)).hasMessageContaining("TextArea");
    }
}
