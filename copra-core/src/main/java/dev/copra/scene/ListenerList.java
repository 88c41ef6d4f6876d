package dev.copra.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The listeners for one type of event. They are sorted only when an event finds that their order may have changed. */
final class ListenerList {
    private static final Comparator<Listener> BY_PRIORITY = (first, second) -> first.priority != second.priority
            ? Integer.compare(first.priority, second.priority)
            : Long.compare(first.arrival, second.arrival);

    final Stage stage;

    /** Whether the listeners of paused nodes hear too. */
    final boolean reachesPaused;

    private final List<Listener> members = new ArrayList<>();
    private Listener @Nullable [] ordered;
    private int orderVersion;

    ListenerList(Stage stage, boolean reachesPaused) {
        this.stage = stage;
        this.reachesPaused = reachesPaused;
    }

    void add(Listener listener) {
        listener.memberIndex = members.size();
        members.add(listener);
        invalidateOrder();
    }

    void remove(Listener listener) {
        Listener last = members.remove(members.size() - 1);
        if (last != listener) {
            last.memberIndex = listener.memberIndex;
            members.set(last.memberIndex, last);
        }
        listener.memberIndex = -1;
        invalidateOrder();
    }

    void invalidateOrder() {
        ordered = null;
    }

    /** Returns the listeners in the order that they hear. The array never changes, so dispatches can nest. */
    Listener[] inOrder() {
        Listener[] result = ordered;
        if (result == null || orderVersion != stage.orderVersion) {
            result = sort();
            ordered = result;
            orderVersion = stage.orderVersion;
        }
        return result;
    }

    private Listener[] sort() {
        Listener[] sorted = members.toArray(new Listener[0]);
        Arrays.sort(sorted, BY_PRIORITY);
        int from = 0;
        while (from < sorted.length && sorted[from].priority < 0) {
            from++;
        }
        int until = from;
        while (until < sorted.length && sorted[until].priority == 0) {
            until++;
        }
        if (until - from > 1) {
            new FrontToBack(stage).sort(sorted, from, until);
        }
        return sorted;
    }
}
