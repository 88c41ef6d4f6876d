package dev.copra.scene;

import dev.copra.time.Handle;
import dev.copra.time.internal.Activity;
import dev.copra.time.internal.Task;
import dev.copra.time.internal.TaskList;
import dev.copra.time.internal.TaskScheduler;
import dev.copra.time.internal.TimerGroup;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node's update, timers, listeners and components. The engine refers to them only while the node runs, so a node
 * that is dropped needs no clean-up to be collected.
 */
final class Behaviours {
    private final Node node;
    private @Nullable Update update;
    private @Nullable TimerGroup timers;
    private List<Listener> listeners = List.of();

    /** Replaced rather than edited, because a component's hooks may add and remove components. */
    private List<Component> components = List.of();

    Behaviours(Node node) {
        this.node = node;
    }

    void scheduleUpdate(int priority) {
        if (update == null || update.priority != priority) {
            unscheduleUpdate();
            TaskList updates = node.stage.scheduler.updates(node.isOnRealTime());
            Update task = new Update(node, priority);
            update = task;
            // Scheduled afresh from within itself, it would land just ahead in this pass, and so on without end.
            if (updates.ticking() instanceof Update caller && caller.node == node && caller.priority == priority) {
                updates.holdUntilNextPass(task);
            }
            updates.admit(task, node.isLive());
        }
    }

    void unscheduleUpdate() {
        if (update != null) {
            update.sleep();
            update = null;
        }
    }

    /** Returns the group for a new timer to join. */
    TimerGroup timers() {
        TimerGroup group = timers;
        if (group == null || group.isSpent()) {
            group = new TimerGroup(node.stage.thread, node.stage.scheduler);
            timers = group;
            node.stage.scheduler.timers(node.isOnRealTime()).admit(group, node.isLive());
        }
        return group;
    }

    @Nullable
    Handle findTimer(String name) {
        return timers == null ? null : timers.find(name);
    }

    void unscheduleAll() {
        unscheduleUpdate();
        if (timers != null) {
            timers.cancelAll();
            timers.sleep();
            timers = null;
        }
    }

    int countTasks() {
        return (update == null ? 0 : 1) + (timers == null ? 0 : timers.countActive());
    }

    void describeTasks(List<Activity> out) {
        if (update != null) {
            out.add(Activity.everyFrame(update.priority == 0 ? "update" : "update, priority " + update.priority));
        }
        if (timers != null) {
            timers.describeTimers(out);
        }
    }

    Listener listen(Class<?> type, Object callback) {
        Listener listener = node.stage.events.newListener(type, node, 0, callback);
        if (listeners.isEmpty()) {
            listeners = new ArrayList<>(1);
        }
        listeners.add(listener);
        if (node.isRunning()) {
            listener.register();
        }
        return listener;
    }

    void forget(Listener listener) {
        listeners.remove(listener);
    }

    void add(Component component) {
        component.attachTo(node);
        components = new ArrayList<>(components);
        components.add(component);
        component.onPresenceChanged(node);
        component.onAdd();
        component.matchOwner();
    }

    void forget(Component component) {
        components = new ArrayList<>(components);
        components.remove(component);
    }

    List<Component> components() {
        return components;
    }

    <T extends Component> @Nullable T findComponent(Class<T> type) {
        for (int i = 0; i < components.size(); i++) {
            if (type.isInstance(components.get(i))) {
                return type.cast(components.get(i));
            }
        }
        return null;
    }

    void wakeOrSleep() {
        TaskScheduler scheduler = node.stage.scheduler;
        if (update != null) {
            scheduler.updates(node.isOnRealTime()).setAwake(update, node.isLive());
        }
        if (timers != null) {
            scheduler.timers(node.isOnRealTime()).setAwake(timers, node.isLive());
        }
        for (int i = 0; i < components.size(); i++) {
            components.get(i).wakeOrSleep();
        }
    }

    void enter() {
        for (int i = 0; i < listeners.size(); i++) {
            listeners.get(i).register();
        }
    }

    void exit() {
        for (int i = 0; i < listeners.size(); i++) {
            listeners.get(i).unregister();
        }
        if (!listeners.isEmpty()) {
            node.stage.touches.cancelUnheard();
        }
        matchComponentsToNode();
    }

    /** Has each component enter or exit, so as to match the node. */
    void matchComponentsToNode() {
        List<Component> current = components;
        for (int i = 0; i < current.size(); i++) {
            current.get(i).matchOwner();
        }
    }

    private static final class Update extends Task {
        private final Node node;
        private final int priority;

        Update(Node node, int priority) {
            this.node = node;
            this.priority = priority;
        }

        @Override
        protected void tick(float seconds) {
            node.update(seconds);
        }

        @Override
        protected int priority() {
            return priority;
        }
    }
}
