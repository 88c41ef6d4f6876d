package dev.copra.ui;

import dev.copra.input.GamepadPressed;
import dev.copra.input.InputAction;
import dev.copra.input.InputControl;
import dev.copra.input.KeyPressed;
import dev.copra.input.MouseMoved;
import dev.copra.input.MousePressed;
import dev.copra.input.MouseScrolled;
import dev.copra.input.TextTyped;
import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A screen in front of the scene that has all input to itself while it is open. The focus stays within it, and returns to
 * where it was afterwards. Escape, the back button, the gamepad's cancel and a tap outside its children dismiss it.
 */
public class Popup extends Screen {
    private static final int Z_ORDER = Integer.MAX_VALUE - 1;

    private final List<Runnable> closeListeners = new ArrayList<>();
    private final List<InputAction> letThrough = new ArrayList<>();
    private @Nullable Widget opener;
    private @Nullable Control focusedBefore;
    private BooleanSupplier dismissible = () -> true;

    public Popup(Node... children) {
        super(STYLE, children);
        onTouch(new Outside()).setSwallowing(true);
        on(MouseMoved.class, move -> ui.hover.claim(isShown()));
        on(KeyPressed.class, press -> blockUnlessLetThrough(press.key()));
        on(GamepadPressed.class, press -> blockUnlessLetThrough(press.button()));
        on(MousePressed.class, press -> blockUnlessLetThrough(press.button()));
        on(TextTyped.class, typed -> block());
        on(MouseScrolled.class, wheel -> block());
    }

    /**
     * Opens in front of the scene that a node is in, with that node's theme. It does nothing if it is open already.
     *
     * @param owner a scene, or any node in one or in the overlay
     */
    public final void open(Node owner) {
        if (isOpen()) {
            return;
        }
        opener = owner instanceof Widget widget ? widget : around(owner);
        focusedBefore = ui.getFocused();
        Node top = owner;
        for (Node above = owner; above != null; above = above.getParent()) {
            top = above;
        }
        top.addChild(this, Z_ORDER);
        onOpen();
    }

    /** Closes at once, and then tells the listeners. It does nothing if it is not open. */
    public final void close() {
        if (!isOpen()) {
            return;
        }
        removeFromParent();
        if (focusedBefore != null) {
            ui.focus.request(focusedBefore);
        }
        focusedBefore = null;
        opener = null;
        for (Runnable listener : new ArrayList<>(closeListeners)) {
            listener.run();
        }
    }

    public final boolean isOpen() {
        return getParent() != null;
    }

    /** Calls back each time that it closes, for whatever reason. */
    public Popup onClose(Runnable listener) {
        closeListeners.add(Objects.requireNonNull(listener, "listener"));
        return this;
    }

    /** With false, only {@link #close} closes it. */
    public Popup setDismissible(boolean newDismissible) {
        return setDismissible(() -> newDismissible);
    }

    /** Asks each time that the player backs out, and stays open on false. The answer may open a dialog of its own. */
    public Popup setDismissible(BooleanSupplier mayClose) {
        dismissible = Objects.requireNonNull(mayClose, "mayClose");
        return this;
    }

    /**
     * Lets the presses that are bound to some actions go on to the game, as a pause menu must for the action that ends
     * the pause. Those that a widget uses, such as Escape to dismiss, still go no further.
     */
    public Popup letThrough(InputAction... actions) {
        letThrough.addAll(List.of(actions));
        return this;
    }

    /** The popup has opened, and is in its scene. */
    protected void onOpen() {}

    /** Runs when the player backs out and the popup is dismissible. By default it closes the popup. */
    protected void dismiss() {
        close();
    }

    @Override
    protected final boolean onCancel() {
        if (dismissible.getAsBoolean()) {
            dismiss();
        }
        return true;
    }

    @Override
    final @Nullable Widget themeSource() {
        return opener;
    }

    @Override
    final void onPresenceChanged(boolean running) {
        ui.hover.invalidate();
        if (running) {
            ui.focus.trapIn(this);
        } else {
            ui.focus.release(this);
        }
    }

    private void blockUnlessLetThrough(InputControl control) {
        if (letThrough.stream().noneMatch(action -> action.bindings().contains(control))) {
            block();
        }
    }

    private void block() {
        if (isShown()) {
            getDirector().events().stopPropagation();
        }
    }

    private final class Outside implements TouchListener {
        @Override
        public boolean onTouchBegan(Touch touch) {
            return isShown();
        }

        @Override
        public void onTouchEnded(Touch touch) {
            if (items().stream().noneMatch(item -> item.containsPoint(touch.startX(), touch.startY()))) {
                onCancel();
            }
        }
    }
}
