package dev.copra.ui;

import dev.copra.input.TextCommand;
import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** The bubble with Cut, Copy, Paste and Select all. Its entries are not controls, which would take the focus. */
final class EditMenu extends Box {
    record Words(String cut, String copy, String paste, String selectAll) {}

    private final TextBox<?> box;
    private final List<TextCommand> commands = new ArrayList<>();

    EditMenu(TextBox<?> box, Consumer<TextCommand> chosen) {
        super(TextBox.MENU, true);
        this.box = box;
        setAnchorPoint(0.5f, 0);
        onTouch(new TouchListener() {
                    @Override
                    public boolean onTouchBegan(Touch touch) {
                        return isHitAt(touch.x(), touch.y());
                    }

                    @Override
                    public void onTouchEnded(Touch touch) {
                        if (isHitAt(touch.x(), touch.y())) {
                            chosen.accept(commands.get(entryAt(touch)));
                        }
                    }
                })
                .setSwallowing(true);
    }

    void add(String words, TextCommand command) {
        commands.add(command);
        addChild(new Text(words));
    }

    void open() {
        Node top = box;
        for (Node above = box; above != null; above = above.getParent()) {
            top = above;
        }
        top.addChild(this, Integer.MAX_VALUE);
        layOutNow();
    }

    /** Goes above a place on the screen, or below it where there is no room. */
    void placeBy(Rect place) {
        Rect safe = getDirector().view().getSafeArea();
        float gap = getTheme().em(0.6f);
        float half = getWidth() / 2;
        float x = Math.max(safe.x() + gap + half, Math.min(place.centerX(), safe.right() - gap - half));
        float y = place.top() + gap + getHeight() <= safe.top() ? place.top() + gap : place.y() - gap - getHeight();
        Vec2 at = Objects.requireNonNull(getParent()).convertToNodeSpace(x, y);
        setPosition(Math.round(at.x() - half) + half, Math.round(at.y()));
    }

    @Override
    Widget themeSource() {
        return box;
    }

    private int entryAt(Touch touch) {
        float x = convertToNodeSpace(touch.x(), touch.y()).x();
        int entry = 0;
        while (entry < commands.size() - 1
                && x > getChild(entry).getBoundingBox().right() + style().gap() / 2) {
            entry++;
        }
        return entry;
    }
}
