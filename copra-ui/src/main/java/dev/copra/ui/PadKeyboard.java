package dev.copra.ui;

import dev.copra.input.GamepadPressed;
import dev.copra.input.TextCommand;
import dev.copra.input.TextKind;
import dev.copra.input.TextTyped;
import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The keyboard that a gamepad opens, along the bottom of the screen. It edits the box in place. */
final class PadKeyboard extends Popup {
    private static final StyleKey BOARD = StyleKey.of(
            "keyboard",
            theme -> theme.get(Panel.STYLE)
                    .withPadding(theme.em(0.5f), theme.em(0.5f))
                    .withGap(theme.em(0.25f)));
    private static final StyleKey LIT_KEY = StyleKey.of(
            "lit key",
            theme -> theme.get(Button.PRIMARY)
                    .withPadding(0, 0)
                    .withMinSize(0, theme.get(TextBox.KEY).minSize().height()));

    /** Pages of ten characters by four. */
    private static final List<String> LETTERS = List.of(
            "1234567890" + "qwertyuiop" + "asdfghjkl'" + "zxcvbnm,.?",
            "!@#$%^&*()" + "-_=+/\\|~`\"" + ":;<>[]{}¿¡" + "€£¥§°«»×÷·",
            "àáâãäåæçèé" + "êëìíîïñòóô" + "õöøœùúûüýÿ" + "ßðþłšžčğşę");

    private static final List<String> PAGE_NAMES = List.of("abc", "#&", "àé");
    private static final List<String> NUMBERS = List.of("123456789-0.");

    private final TextBox<?> box;
    private final TextEditor editor;
    private final List<String> pages;
    private final List<Button> keys = new ArrayList<>();
    private final Panel board = new Panel();
    private final Button pageKey = new Button("", this::turnPage);
    private final Button shiftKey = iconKey(KeyIcon.SHIFT, this::toggleShift);
    private int page;
    private boolean shifted;

    PadKeyboard(TextBox<?> box, TextEditor editor) {
        this.box = box;
        this.editor = editor;
        boolean numeric = box.kind() == TextKind.DIGITS || box.kind() == TextKind.NUMBER;
        pages = numeric ? NUMBERS : LETTERS;
        board.setStyle(BOARD);
        addCharacterKeys(numeric ? 3 : 10);
        addCommandKeys(numeric);
        relabel();
        add(board, Anchor.BOTTOM);
        board.on(GamepadPressed.class, this::onShortcut);
        board.on(TextTyped.class, typed -> editor.insert(typed.text()));
    }

    /** Returns how much of the visible area lies below the keyboard's top. */
    float coveredHeight() {
        return getY()
                + board.getY()
                + board.getHeight() / 2
                - getDirector().view().getVisibleRect().y();
    }

    @Override
    protected void onOpen() {
        keys.get(keys.size() > 12 ? 24 : 4).requestFocus();
    }

    @Override
    protected boolean onPage(int step) {
        return editor.perform(step < 0 ? TextCommand.LEFT : TextCommand.RIGHT, false);
    }

    private void addCharacterKeys(int columns) {
        Row row = new Row();
        for (int i = 0; i < pages.get(0).length(); i++) {
            if (i % columns == 0) {
                row = addRow();
            }
            int index = i;
            keys.add(addKey(row, new Button("", () -> type(keys.get(index).getText())), 1));
        }
    }

    private void addCommandKeys(boolean numeric) {
        Row row = addRow();
        if (!numeric) {
            boolean multiline = editor.model.rules.multiline;
            addKey(row, shiftKey, 1);
            addKey(row, pageKey, 1);
            addKey(row, iconKey(KeyIcon.SPACE, () -> type(" ")), multiline ? 3 : 4);
            addKey(row, iconKey(KeyIcon.LEFT, () -> onPage(-1)), 1);
            addKey(row, iconKey(KeyIcon.RIGHT, () -> onPage(1)), 1);
            if (multiline) {
                addKey(row, iconKey(KeyIcon.NEW_LINE, () -> type("\n")), 1);
            }
        }
        addKey(row, iconKey(KeyIcon.BACKSPACE, this::backspace), 1);
        addKey(row, new Button(new KeyIcon(KeyIcon.DONE, LIT_KEY), this::done), numeric ? 2 : 1)
                .setStyle(LIT_KEY);
    }

    private Row addRow() {
        Row row = board.addChild(new Row());
        row.setGap(box.getTheme().get(BOARD).gap());
        return row;
    }

    private Button addKey(Row row, Button key, int span) {
        float gap = box.getTheme().get(BOARD).gap();
        // Ten keys, their gaps and the margins must fit a phone that is held upright.
        float room =
                (getDirector().view().getSafeArea().width() - box.getTheme().em(2.6f) + gap) / 10;
        float pitch = (float)
                Math.floor(Math.min(box.getTheme().get(TextBox.KEY).minSize().width() + gap, room));
        key.setStyle(TextBox.KEY).setFixedWidth(Math.max(1, span * pitch - gap));
        return row.addChild(key);
    }

    private static Button iconKey(List<List<Vec2>> strokes, Runnable action) {
        return new Button(new KeyIcon(strokes, TextBox.KEY), action);
    }

    private void onShortcut(GamepadPressed press) {
        switch (press.button()) {
            case WEST -> backspace();
            case NORTH -> type(" ");
            case LEFT_TRIGGER -> toggleShift();
            case RIGHT_TRIGGER -> turnPage();
            case START -> done();
            default -> {}
        }
        getDirector().events().stopPropagation();
    }

    private void type(String text) {
        editor.insert(text);
    }

    private void backspace() {
        editor.perform(TextCommand.DELETE_BACK, false);
    }

    private void done() {
        close();
        box.submit();
    }

    private void toggleShift() {
        shifted = !shifted;
        relabel();
    }

    private void turnPage() {
        page = (page + 1) % pages.size();
        relabel();
    }

    private void relabel() {
        for (int i = 0; i < keys.size(); i++) {
            String plain = pages.get(page).substring(i, i + 1);
            String capital = plain.toUpperCase(Locale.ROOT);
            keys.get(i).setText(shifted && capital.length() == 1 ? capital : plain);
        }
        pageKey.setText(PAGE_NAMES.get((page + 1) % PAGE_NAMES.size()));
        shiftKey.setStyle(shifted ? LIT_KEY : TextBox.KEY);
    }
}
