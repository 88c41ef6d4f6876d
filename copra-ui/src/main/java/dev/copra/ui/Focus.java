package dev.copra.ui;

import dev.copra.math.Direction;
import dev.copra.math.Rect;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which control keys and gamepads go to, and which ones they may reach. */
final class Focus {
    private final Director director;
    private final List<Widget> roots;
    private final List<Popup> popups = new ArrayList<>();
    private @Nullable Control focused;
    private boolean visible;
    private boolean revealDue;

    /** Set when the focus has been lost with its control, so that a player without a pointer is given another. */
    private boolean heirDue;

    private @Nullable Rect vacated;

    /** A request made during a transition, when the scene that it came from may be hidden. */
    private @Nullable Control pending;

    Focus(Director director, List<Widget> roots) {
        this.director = director;
        this.roots = roots;
    }

    @Nullable
    Control focused() {
        return focused;
    }

    boolean isVisible() {
        return visible;
    }

    void setVisible(boolean newVisible) {
        if (newVisible != visible) {
            visible = newVisible;
            if (focused != null) {
                focused.showLook();
            }
        }
    }

    /** Returns the widget from which input bubbles outwards. */
    @Nullable
    Widget target() {
        dropIfUnfit();
        return focused != null ? focused : topPopup();
    }

    void request(Control control) {
        if (director.isInTransition()) {
            pending = control;
        } else if (accepts(control)) {
            give(control);
            revealDue = true;
        }
    }

    void pointAt(Control control) {
        give(accepts(control) ? control : null);
    }

    void clear() {
        give(null);
    }

    /** A control has left the screen. */
    void forget(Control control) {
        if (control == focused) {
            vacate(isLeaving(control) ? null : FocusSearch.boundsOf(control));
        }
    }

    void trapIn(Popup popup) {
        popups.add(popup);
        if (!popup.holds(focused)) {
            vacate(null);
        }
    }

    void release(Popup popup) {
        popups.remove(popup);
    }

    boolean isShutOut(Widget widget) {
        Popup popup = topPopup();
        // The overlay is in front of any popup in a scene.
        boolean inFront = popup != null && popup.getScene() != null && widget.getScene() == null;
        return popup != null && !popup.holds(widget) && !inFront;
    }

    /** Moves to the nearest control in a direction, within a widget or anywhere, and tells whether there was one. */
    boolean move(Direction direction, @Nullable Widget within) {
        List<Control> candidates = candidates(within);
        if (focused == null) {
            return goTo(candidates.isEmpty() ? null : candidates.get(0));
        }
        return goTo(FocusSearch.toward(direction, focused, candidates));
    }

    /** Moves to the far end of the line that the focus is on, as if it had come around from that side. */
    void wrap(Direction direction, Widget within) {
        if (focused != null) {
            goTo(FocusSearch.farthest(direction.opposite(), focused, candidates(within)));
        }
    }

    /** Returns the first control within a node that could take the focus once on screen. */
    static @Nullable Control firstIn(Node node) {
        if (node instanceof Control control && node.isVisible() && control.isEnabled() && control.isFocusable()) {
            return control;
        }
        Control first = null;
        for (int i = 0; first == null && node.isVisible() && i < node.getChildCount(); i++) {
            first = firstIn(node.getChild(i));
        }
        return first;
    }

    /** Moves one place on or back in the order of the tree, around its ends. */
    boolean step(int step) {
        List<Control> candidates = candidates(null);
        int count = candidates.size();
        int from = focused == null && step < 0 ? 0 : candidates.indexOf(focused);
        return count > 0 && goTo(candidates.get(Math.floorMod(from + step, count)));
    }

    /** Like {@link #step}, past all the other controls within a widget. */
    void stepOutOf(Widget widget, int step) {
        List<Control> candidates = candidates(null);
        candidates.removeIf(control -> control != focused && widget.holds(control));
        if (!candidates.isEmpty()) {
            goTo(candidates.get(Math.floorMod(candidates.indexOf(focused) + step, candidates.size())));
        }
    }

    /** Runs after layout, and tells whether it may have disturbed that. */
    boolean settle() {
        if (director.isInTransition()) {
            if (focused != null && isLeaving(focused)) {
                vacate(null);
            }
            return false;
        }
        goTo(pending);
        pending = null;
        dropIfUnfit();
        if (heirDue && visible) {
            List<Control> candidates = candidates(null);
            if (!candidates.isEmpty()) {
                goTo(vacated == null ? candidates.get(0) : FocusSearch.nearest(vacated, candidates));
            }
        }
        heirDue = false;
        Control control = focused;
        if (!revealDue || control == null) {
            return false;
        }
        revealDue = false;
        for (Widget outer = Widget.around(control); outer != null; outer = Widget.around(outer)) {
            outer.reveal(control);
        }
        return true;
    }

    private boolean goTo(@Nullable Control control) {
        if (control != null) {
            request(control);
        }
        return control != null;
    }

    private void dropIfUnfit() {
        if (focused != null && !accepts(focused)) {
            vacate(FocusSearch.boundsOf(focused));
        }
    }

    private void vacate(@Nullable Rect place) {
        give(null);
        heirDue = true;
        vacated = place;
    }

    private void give(@Nullable Control control) {
        heirDue = false;
        Control previous = focused;
        if (control == previous) {
            return;
        }
        focused = control;
        revealDue = false;
        if (previous != null) {
            // A scene that is leaving has the focus again if it returns.
            previous.awaitsFocus |= isLeaving(previous);
            previous.releaseKey();
            previous.showLook();
            previous.onFocusChanged(false);
        }
        if (control != null && control == focused) {
            control.showLook();
            control.onFocusChanged(true);
        }
    }

    private boolean isLeaving(Control control) {
        Scene scene = control.getScene();
        return scene != null && (scene != director.getRunningScene() || !scene.isRunning());
    }

    private boolean accepts(Control control) {
        Popup popup = topPopup();
        return control.isUsable() && control.isFocusable() && (popup == null || popup.holds(control));
    }

    private @Nullable Popup topPopup() {
        for (int i = popups.size() - 1; i >= 0; i--) {
            if (popups.get(i).isShown()) {
                return popups.get(i);
            }
        }
        return null;
    }

    private List<Control> candidates(@Nullable Widget within) {
        List<Control> found = new ArrayList<>();
        for (Widget root : within == null ? roots : List.of(within)) {
            if (within != null || Widget.around(root) == null) {
                collect(root, found);
            }
        }
        return found;
    }

    private void collect(Node node, List<Control> found) {
        if (node instanceof Control control && accepts(control)) {
            found.add(control);
        }
        for (int i = 0; node.isVisible() && i < node.getChildCount(); i++) {
            collect(node.getChild(i), found);
        }
    }
}
