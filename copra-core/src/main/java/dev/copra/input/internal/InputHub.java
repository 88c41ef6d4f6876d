package dev.copra.input.internal;

import dev.copra.input.BindingsChanged;
import dev.copra.input.Gamepad;
import dev.copra.input.GamepadButton;
import dev.copra.input.GamepadConnected;
import dev.copra.input.GamepadDisconnected;
import dev.copra.input.GamepadPressed;
import dev.copra.input.GamepadReleased;
import dev.copra.input.InputAction;
import dev.copra.input.InputControl;
import dev.copra.input.InputMap;
import dev.copra.input.Key;
import dev.copra.math.internal.GameThread;
import dev.copra.time.Handle;
import dev.copra.time.internal.FrameWindow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Where controls meet named actions. A press is offered first to whoever waits to capture one, then to listeners, and
 * reaches the actions only if none of those kept it.
 */
public final class InputHub {
    final GameThread thread;
    final InputHost host;
    final FrameWindow frames;

    private final PadSeats pads;
    private final List<ActionMap> maps = new ArrayList<>();

    /** The keys and mouse buttons that are down as far as actions are concerned. */
    private final List<InputControl> admitted = new ArrayList<>();

    private Map<Key, String> keyNames = Map.of();
    private @Nullable Capture capture;
    private @Nullable Pad latestPad;

    public InputHub(GameThread thread, InputHost host, FrameWindow frames, Motors motors) {
        this.thread = thread;
        this.host = host;
        this.frames = frames;
        pads = new PadSeats(thread, this, motors);
    }

    public PadSeats pads() {
        return pads;
    }

    /** Returns the map of this name, which is made at the first call. */
    public InputMap map(String name) {
        thread.check();
        for (int i = 0; i < maps.size(); i++) {
            if (maps.get(i).name.equals(name)) {
                return maps.get(i);
            }
        }
        var map = new ActionMap(this, BindingText.checkName(name));
        maps.add(map);
        return map;
    }

    /** Returns true if somebody was waiting for this press, and has had it. */
    public boolean capture(InputControl control) {
        Capture waiting = capture;
        if (waiting == null || host.isBlocked() || !waiting.wanted.test(control)) {
            return false;
        }
        waiting.cancel();
        waiting.callback.accept(control);
        return true;
    }

    /** A key or mouse button has gone down, and no listener has kept it. */
    public void press(InputControl control) {
        if (!admitted.contains(control)) {
            admitted.add(control);
            refresh();
        }
    }

    public void release(InputControl control) {
        if (admitted.remove(control)) {
            refresh();
        }
    }

    /** Tells whether a control works an action of any map that is enabled. */
    public boolean isBound(InputControl control) {
        for (ActionMap map : maps) {
            for (InputAction action : map.actions()) {
                if (map.isEnabled() && action.bindings().contains(control)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Lets go of the pads and the feeds. */
    public void releaseAll() {
        pads.releaseAll();
        for (int i = 0; i < maps.size(); i++) {
            maps.get(i).releaseFeeds();
        }
    }

    public void setKeyNames(Map<Key, String> names) {
        keyNames = names;
        announceNames();
    }

    /** Forgets what the game has set up. The pads stay connected. */
    public void reset() {
        maps.clear();
        capture = null;
        pads.reset();
    }

    Handle captureNext(Predicate<InputControl> wanted, Consumer<InputControl> callback) {
        capture = new Capture(wanted, callback);
        return capture;
    }

    void padConnected(Pad pad) {
        latestPad = pad;
        host.offer(new GamepadConnected(pad));
        announceNames();
    }

    void padDisconnected(Pad pad) {
        host.offer(new GamepadDisconnected(pad));
    }

    void padPressed(Pad pad, GamepadButton button) {
        if (pad != latestPad) {
            latestPad = pad;
            announceNames();
        }
        if (!capture(button) && (host.isBlocked() || host.offer(new GamepadPressed(pad, button)))) {
            pad.admit(button);
            refresh();
        }
    }

    void padReleased(Pad pad, GamepadButton button, boolean cancelled) {
        host.offer(new GamepadReleased(pad, button, cancelled));
        refresh();
    }

    /** Tells whether actions see a control as down, on one pad or with null on any. */
    boolean isDown(InputControl control, @Nullable Gamepad only) {
        if (!(control instanceof GamepadButton button)) {
            return admitted.contains(control);
        }
        for (int i = 0; i < pads.connected().size(); i++) {
            Pad pad = (Pad) pads.connected().get(i);
            if (counts(pad, button, only) && pad.isDown(button)) {
                return true;
            }
        }
        return false;
    }

    /** Like {@link #isDown}, for how far. */
    float valueOf(InputControl control, @Nullable Gamepad only) {
        if (!(control instanceof GamepadButton button)) {
            return admitted.contains(control) ? 1 : 0;
        }
        float furthest = 0;
        for (int i = 0; i < pads.connected().size(); i++) {
            Pad pad = (Pad) pads.connected().get(i);
            if (counts(pad, button, only)) {
                furthest = Math.max(furthest, pad.value(button));
            }
        }
        return furthest;
    }

    /** Names a control as it is marked on one pad, or with null on the one that was used last. */
    String nameOf(InputControl control, @Nullable Gamepad only) {
        Pad pad = only == null ? latestPad : (Pad) only;
        return ControlNames.of(control, keyNames, pad == null ? 0 : pad.vendor);
    }

    private static boolean counts(Pad pad, GamepadButton button, @Nullable Gamepad only) {
        return (only == null || only == pad) && !pad.isWithheld(button);
    }

    private void refresh() {
        boolean quietly = host.isBlocked();
        for (int i = 0; i < maps.size(); i++) {
            maps.get(i).refresh(quietly);
        }
    }

    private void announceNames() {
        for (int i = 0; i < maps.size(); i++) {
            host.offer(new BindingsChanged(maps.get(i)));
        }
    }

    private final class Capture implements Handle {
        final Predicate<InputControl> wanted;
        final Consumer<InputControl> callback;

        Capture(Predicate<InputControl> wanted, Consumer<InputControl> callback) {
            this.wanted = wanted;
            this.callback = callback;
        }

        @Override
        public void cancel() {
            thread.check();
            if (isActive()) {
                capture = null;
            }
        }

        @Override
        public boolean isActive() {
            return capture == this;
        }
    }
}
