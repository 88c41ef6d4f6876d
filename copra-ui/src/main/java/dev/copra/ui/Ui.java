package dev.copra.ui;

import dev.copra.scene.Component;
import dev.copra.scene.Director;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What all the widgets of one game share: the theme and the focus. It needs no setting up. */
public final class Ui {
    final Focus focus;
    final Hover hover;
    final TouchWatch touchWatch;
    EditMenu.Words editWords = new EditMenu.Words("Cut", "Copy", "Paste", "Select all");

    /** The running widgets that no other widget places, in the order in which they entered. */
    private final List<Widget> roots = new ArrayList<>();

    private Theme theme = Theme.dark();

    private Ui(Director director) {
        focus = new Focus(director, roots);
        touchWatch = new TouchWatch(director);
        director.events().onTouch(Navigator.PRIORITY - 1, touchWatch);
        new Navigator(director, focus).listen();
        hover = new Hover(director);
        hover.listen();
        director.beforeDraw().connect(this::settle);
        director.afterSceneChange().connect(this::settle);
    }

    /** Returns the one of the game that is running on this thread. */
    public static Ui current() {
        Director director = Director.current();
        Holder holder = director.overlay().getComponent(Holder.class);
        if (holder == null) {
            holder = director.overlay().addComponent(new Holder(new Ui(director)));
            holder.setEnabled(false);
        }
        return holder.ui;
    }

    /** Changes the look of every widget that has no theme of its own, from the next frame on. */
    public void setTheme(Theme newTheme) {
        theme = Objects.requireNonNull(newTheme, "theme");
    }

    public Theme getTheme() {
        return theme;
    }

    /** Translates the menu that a long press or a right click opens in any text box, which is in English at first. */
    public void setEditMenuWords(String cut, String copy, String paste, String selectAll) {
        editWords = new EditMenu.Words(
                Objects.requireNonNull(cut, "cut"),
                Objects.requireNonNull(copy, "copy"),
                Objects.requireNonNull(paste, "paste"),
                Objects.requireNonNull(selectAll, "selectAll"));
    }

    /** Returns the control that keys and gamepads go to, or null. */
    public @Nullable Control getFocused() {
        return focus.focused();
    }

    public void clearFocus() {
        focus.clear();
    }

    /** Tells whether the player last used keys or a gamepad rather than a pointer, so that the focus ring shows. */
    public boolean isFocusVisible() {
        return focus.isVisible();
    }

    void addRoot(Widget root) {
        roots.add(root);
    }

    void removeRoot(Widget root) {
        roots.remove(root);
    }

    private void settle() {
        layOutRoots();
        if (focus.settle()) {
            layOutRoots();
        }
        if (hover.settle()) {
            layOutRoots();
        }
    }

    private void layOutRoots() {
        for (int i = 0; i < roots.size(); i++) {
            roots.get(i).settle();
        }
    }

    /** Keeps the instance on the overlay, which lasts exactly as long as the game. */
    private static final class Holder extends Component {
        final Ui ui;

        Holder(Ui ui) {
            this.ui = ui;
        }
    }
}
