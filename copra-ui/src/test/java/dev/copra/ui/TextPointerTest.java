package dev.copra.ui;

import static dev.copra.ui.Form.marked;
import static dev.copra.ui.Form.placeOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.Key;
import dev.copra.input.MouseButton;
import dev.copra.input.TextKind;
import dev.copra.math.Vec2;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Text boxes under a mouse and a finger. */
@CopraTest
class TextPointerTest {
    private TestGame game;
    private Form form;
    private TextField field;
    private TextArea area;

    @BeforeEach
    void fillTheField(TestGame testGame) {
        game = testGame;
        form = new Form(game);
        field = form.field.setText("one two three");
        area = form.area;
        game.step();
    }

    @Test
    void aMousePlacesTheCaretAndSelects() {
        form.click(placeOf(field, 2));
        assertThat(marked(field)).isEqualTo("on|e two three");
        game.keyDown(Key.LEFT_SHIFT);
        form.click(placeOf(field, 6));
        game.keyUp(Key.LEFT_SHIFT);
        assertThat(marked(field)).isEqualTo("on^e tw|o three");
        form.drag(placeOf(field, 10), placeOf(field, 4));
        game.type("x");
        assertThat(marked(field)).isEqualTo("one x|ree");
    }

    @Test
    void twoClicksSelectAWordAndThreeTheLine() {
        Vec2 at = placeOf(field, 5);
        form.click(at);
        form.click(at);
        assertThat(marked(field)).isEqualTo("one ^two| three");
        form.click(at);
        assertThat(marked(field)).isEqualTo("^one two three|");
        form.click(at);
        game.advance(0.5);
        form.click(at);
        assertThat(marked(field)).isEqualTo("one t|wo three");
    }

    @Test
    void aMouseHeldBeyondTheEdgeGoesOnSelecting() {
        area.setText("line\n".repeat(20)).select(0, 0).requestFocus();
        game.step();
        game.press(Key.LEFT);
        Vec2 start = placeOf(area, 0);
        game.mouseDown(MouseButton.LEFT, start.x(), start.y());
        game.mouseMove(start.x(), area.convertToWorldSpace(0, -20).y());
        game.advance(2);

        assertThat(area.getValue().selectionTo()).isEqualTo(100);
    }

    @Test
    void aTapRaisesTheKeyboardAndATapElsewherePutsItAway() {
        Vec2 at = placeOf(field, 3);
        game.touchDown(0, at.x(), at.y());
        assertThat(game.typing().isKeyboardShown()).isFalse();
        game.touchUp(0, at.x(), at.y());
        assertThat(game.typing().value().caret()).isEqualTo(3);
        assertThat(game.typing().isKeyboardShown()).isTrue();

        game.typing().hideKeyboard();
        game.tap(field);
        assertThat(game.typing().isKeyboardShown()).isTrue();
        game.tap(5, 5);
        assertThat(game.typing().isKeyboardShown()).isFalse();
    }

    @Test
    void theKeyboardStaysUpFromOneBoxToTheNextAndGoesOnDone() {
        game.tap(area);
        Vec2 at = placeOf(field, 3);
        game.touchDown(0, at.x(), at.y());
        assertThat(game.typing().kind()).isEqualTo(TextKind.TEXT);
        game.touchUp(0, at.x(), at.y());
        game.press(Key.ENTER);

        assertThat(form.submitted).containsExactly("one two three");
        assertThat(game.typing().isKeyboardShown()).isFalse();
    }

    @Test
    void aLongPressOffersCutCopyAndPaste() {
        form.longPress(placeOf(field, 5));
        assertThat(form.menu()).containsExactly("Cut", "Copy", "Paste", "Select all");
        form.choose("Cut");
        assertThat(marked(field)).isEqualTo("one | three");
        assertThat(form.menu()).isEmpty();

        form.longPress(placeOf(area, 0));
        assertThat(form.menu()).containsExactly("Paste");
        form.choose("Paste");
        assertThat(marked(area)).isEqualTo("two|");
    }

    @Test
    void aHandleStretchesTheSelection() {
        form.longPress(placeOf(field, 5));
        Vec2 from = placeOf(field, 4);
        Vec2 to = placeOf(field, 1);
        game.touchDown(0, from.x(), from.y());
        game.touchMove(0, to.x(), to.y());
        game.touchUp(0, to.x(), to.y());

        assertThat(marked(field)).isEqualTo("o|ne two^ three");
        assertThat(form.menu()).contains("Copy");
    }

    @Test
    void aPasswordsMenuHasNoCopy() {
        field.setKind(TextKind.PASSWORD);
        Ui.current().setEditMenuWords("剪切", "复制", "粘贴", "全选");
        Vec2 at = placeOf(field, 2);
        game.mouseDown(MouseButton.RIGHT, at.x(), at.y());
        game.mouseUp(MouseButton.RIGHT, at.x(), at.y());
        form.choose("全选");

        assertThat(form.menu()).containsExactly("粘贴");
    }

    @Test
    void aFingerAndTheWheelScrollAnAreaWithoutEditingIt() {
        area.setText("line\n".repeat(20));
        game.step();
        Vec2 first = placeOf(area, 0);
        game.touchDown(0, first.x() + 50, first.y() - 50);
        game.touchMove(0, first.x() + 50, first.y() - 10);
        game.touchUp(0, first.x() + 50, first.y() - 10);
        assertThat(placeOf(area, 0).y()).isEqualTo(first.y() + 40);
        assertThat(area.isEditing()).isFalse();

        game.mouseScroll(first.x() + 50, first.y(), 0, 5);
        assertThat(placeOf(area, 0)).isEqualTo(first);
    }

    @Test
    void inAScrollViewADragScrollsAndATapEdits() {
        form.scene.removeAllChildren();
        var inner = new TextField("one two");
        var view = new ScrollView(inner, new Spacer().setFixedHeight(900));
        form.scene.addChild(new Screen(view.setFixedSize(400, 300)));
        game.step();
        Vec2 at = placeOf(inner, 3);
        game.tap(at.x(), at.y());
        assertThat(marked(inner)).isEqualTo("one| two");
        form.drag(placeOf(inner, 7), new Vec2(at.x(), at.y() + 60));
        assertThat(marked(inner)).isEqualTo("one| two^");

        Ui.current().clearFocus();
        game.advance(1);
        game.touchDown(0, at.x(), at.y());
        game.touchMove(0, at.x(), at.y() + 30);
        game.touchMove(0, at.x(), at.y() + 60);
        game.advance(1);
        game.touchUp(0, at.x(), at.y() + 60);
        assertThat(placeOf(inner, 3).y()).isGreaterThan(at.y() + 20);
        assertThat(inner.isEditing()).isFalse();
    }

    @Test
    void theFormSlidesClearOfTheKeyboardAndBack() {
        float before = area.convertToWorldSpace(0, 0).y();
        game.typing().setKeyboardHeight(400);
        game.tap(area);
        game.step(2);
        assertThat(area.convertToWorldSpace(0, 0).y()).isBetween(400f, 420f);

        form.button.setText("Laid out again");
        game.step();
        assertThat(area.convertToWorldSpace(0, 0).y()).isBetween(400f, 420f);

        game.typing().hideKeyboard();
        game.step();
        assertThat(area.convertToWorldSpace(0, 0).y()).isEqualTo(before);
    }
}
