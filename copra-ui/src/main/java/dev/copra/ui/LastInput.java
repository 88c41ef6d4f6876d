package dev.copra.ui;

import dev.copra.input.GamepadPressed;
import dev.copra.input.KeyPressed;
import dev.copra.input.MouseButton;
import dev.copra.input.MousePressed;
import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.scene.Director;
import dev.copra.scene.EventDispatcher;
import org.jspecify.annotations.Nullable;

/** Notes what the player has in hand, before any widget hears it, since each device enters text in its own way. */
final class LastInput implements TouchListener {
    enum Device {
        KEYBOARD,
        MOUSE,
        FINGER,
        GAMEPAD
    }

    private static final int PRIORITY = Navigator.PRIORITY - 1;

    private final Director director;
    private Device device = Device.KEYBOARD;
    private @Nullable Touch landing;
    private boolean mouseTouchDue;
    private boolean typingAtLanding;

    LastInput(Director director) {
        this.director = director;
    }

    void listen() {
        EventDispatcher events = director.events();
        events.on(KeyPressed.class, PRIORITY, event -> use(Device.KEYBOARD));
        events.on(GamepadPressed.class, PRIORITY, event -> use(Device.GAMEPAD));
        events.on(MousePressed.class, PRIORITY, event -> {
            use(Device.MOUSE);
            mouseTouchDue = event.button() == MouseButton.LEFT;
        });
        events.onTouch(PRIORITY, this);
    }

    Device device() {
        return device;
    }

    /** Tells whether a touch has come down on a widget, and has yet to move or lift. */
    boolean isLandingOn(Widget widget) {
        return landing != null && widget.isHitAt(landing.x(), landing.y());
    }

    /** Tells whether text was being entered, anywhere, when the latest touch began. */
    boolean wasTyping() {
        return typingAtLanding;
    }

    @Override
    public boolean onTouchBegan(Touch touch) {
        use(mouseTouchDue ? Device.MOUSE : Device.FINGER);
        landing = touch;
        typingAtLanding = director.textEntry().getSession() != null;
        return true;
    }

    @Override
    public void onTouchMoved(Touch touch) {
        landing = null;
    }

    @Override
    public void onTouchEnded(Touch touch) {
        landing = null;
    }

    @Override
    public void onTouchCancelled(Touch touch) {
        landing = null;
    }

    private void use(Device used) {
        device = used;
        landing = null;
        mouseTouchDue = false;
    }
}
