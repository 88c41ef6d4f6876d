package dev.copra.input.internal;

import dev.copra.input.InputAction;
import dev.copra.input.InputActionFeed;
import dev.copra.input.InputActionPressed;
import dev.copra.input.InputActionReleased;
import dev.copra.input.InputControl;
import dev.copra.input.InputMap;
import dev.copra.math.internal.Require;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;

/** An action's bindings, and when it was pressed and released. */
public final class NamedAction implements InputAction {
    private final ActionMap map;
    private final InputHub hub;
    private final String name;
    private final List<InputControl> defaults;

    /** Only those that are pressed at all, so that a control which has left the screen is not kept alive. */
    private final List<Feed> feeds = new ArrayList<>();

    private final Edge presses = new Edge();
    private final Edge releases = new Edge();
    private List<InputControl> bindings;
    private boolean held;
    private int pressCount;

    NamedAction(ActionMap map, InputHub hub, String name, List<InputControl> defaults) {
        this.map = map;
        this.hub = hub;
        this.name = name;
        this.defaults = defaults;
        bindings = defaults;
    }

    static List<InputControl> distinct(List<? extends InputControl> controls) {
        return List.copyOf(new LinkedHashSet<InputControl>(controls));
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public InputMap map() {
        return map;
    }

    @Override
    public boolean isHeld() {
        hub.thread.check();
        return held;
    }

    @Override
    public boolean wasPressed() {
        return presses.isFresh();
    }

    @Override
    public boolean wasReleased() {
        return releases.isFresh();
    }

    @Override
    public int pressCount() {
        hub.thread.check();
        return pressCount;
    }

    @Override
    public float value() {
        if (!map.isEnabled()) {
            return 0;
        }
        float furthest = 0;
        for (int i = 0; i < bindings.size(); i++) {
            furthest = Math.max(furthest, hub.valueOf(bindings.get(i), map.gamepad));
        }
        for (int i = 0; i < feeds.size(); i++) {
            furthest = Math.max(furthest, feeds.get(i).value);
        }
        return furthest;
    }

    @Override
    public InputActionFeed newFeed() {
        return new Feed();
    }

    @Override
    public List<InputControl> bindings() {
        hub.thread.check();
        return bindings;
    }

    @Override
    public List<InputControl> defaults() {
        return defaults;
    }

    @Override
    public void setBindings(List<? extends InputControl> controls) {
        hub.thread.check();
        map.rebind(this, distinct(controls));
    }

    @Override
    public void resetBindings() {
        setBindings(defaults);
    }

    @Override
    public String toString() {
        return name;
    }

    void bind(List<InputControl> controls) {
        bindings = controls;
    }

    /** Catches up with the controls. A hold that begins {@code quietly} is no press. */
    void refresh(boolean quietly) {
        if (held == isAnythingDown()) {
            return;
        }
        held = !held;
        if (!held) {
            releases.mark();
            hub.host.offer(new InputActionReleased(this));
        } else if (!quietly) {
            pressCount++;
            presses.mark();
            hub.host.offer(new InputActionPressed(this));
        }
    }

    void releaseFeeds() {
        for (Feed feed : List.copyOf(feeds)) {
            feed.set(0);
        }
    }

    private boolean isAnythingDown() {
        boolean down = false;
        for (int i = 0; i < bindings.size(); i++) {
            down |= hub.isDown(bindings.get(i), map.gamepad);
        }
        for (int i = 0; i < feeds.size(); i++) {
            down |= feeds.get(i).down;
        }
        return down && map.isEnabled();
    }

    /** One source of values from code. */
    public final class Feed implements InputActionFeed {
        private float value;
        private boolean down;

        private Feed() {}

        @Override
        public void set(float newValue) {
            hub.thread.check();
            Require.within(0, 1, newValue, "value");
            if (newValue == 0) {
                feeds.remove(this);
            } else if (value == 0) {
                feeds.add(this);
            }
            value = newValue;
            down = Travel.isDown(value, down);
            refresh(hub.host.isBlocked());
        }
    }

    /** The frames that something happened for. The latest may be yet to come, so the one before is kept too. */
    private final class Edge {
        private long latest = -1;
        private long previous = -1;

        void mark() {
            long frame = hub.frames.nextWhole();
            if (frame != latest) {
                previous = latest;
                latest = frame;
            }
        }

        boolean isFresh() {
            hub.thread.check();
            return hub.frames.covers(latest) || hub.frames.covers(previous);
        }
    }
}
