package dev.copra.scene;

import dev.copra.math.internal.Growth;
import dev.copra.math.internal.IntList;
import dev.copra.math.internal.KeySorter;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The children of one node, in order. Adding, removing and changing a z all take constant time, and leave the tidying
 * to the next {@link #sort}.
 *
 * <p>Each child keeps one seat for as long as it stays, and the order is a list of seat numbers. So sorting moves ints
 * and never references, which would each cost a write barrier.
 */
final class Children {
    /** The display-list group that the children are in, while their parent is {@link Flags#GROUPED}. */
    int group;

    private @Nullable Node[] seats = new Node[4];
    private int seatsUsed;
    private int count;

    /** Seats in order, vacated ones included. Those of children that are not displaced are sorted by z. */
    private final IntList order = new IntList();

    /** Vacated seats that nothing refers to any longer. */
    private final IntList freeSeats = new IntList();

    /** Seats of displaced children, in the order that they were displaced. A seat's last mention counts. */
    private final IntList displaced = new IntList();

    private int highestZ = Integer.MIN_VALUE;

    int count() {
        return count;
    }

    void add(Node child) {
        if (!freeSeats.isEmpty()) {
            child.seat = freeSeats.removeLast();
        } else {
            if (seatsUsed == seats.length) {
                seats = Arrays.copyOf(seats, Growth.beyond(seatsUsed));
            }
            child.seat = seatsUsed++;
        }
        seats[child.seat] = child;
        order.add(child.seat);
        count++;
        if (displaced.isEmpty() && child.z >= highestZ) {
            highestZ = child.z;
        } else {
            displace(child);
        }
    }

    void remove(Node child) {
        seats[child.seat] = null;
        child.set(Flags.DISPLACED, false);
        count--;
        if (isOvergrown(order)) {
            closeGaps();
        }
    }

    /** Sends a child to the end of those with its z, as of the next sort. */
    void displace(Node child) {
        child.set(Flags.DISPLACED, true);
        displaced.add(child.seat);
        if (isOvergrown(displaced)) {
            sort(child.stage.sorter);
        }
    }

    /** Returns a child by its place in the present order. */
    Node get(int index) {
        closeGaps();
        return sortedChild(index);
    }

    /** Like {@link #get}, straight after {@link #sort}. */
    Node sortedChild(int index) {
        return seated(order.get(index));
    }

    Node[] toArray() {
        Node[] copy = new Node[count];
        for (int i = 0; i < copy.length; i++) {
            copy[i] = get(i);
        }
        return copy;
    }

    /** Sorts only the displaced children, and merges them into the rest. */
    void sort(KeySorter sorter) {
        closeGaps();
        if (displaced.isEmpty()) {
            return;
        }
        int stayed = 0;
        for (int i = 0; i < count; i++) {
            if (!sortedChild(i).has(Flags.DISPLACED)) {
                order.set(stayed++, order.get(i));
            }
        }
        int moved = count - stayed;
        sorter.resize(moved);
        for (int i = displaced.size() - 1, unfilled = moved; unfilled > 0; i--) {
            Node child = seated(displaced.get(i));
            if (child.set(Flags.DISPLACED, false)) {
                sorter.set(--unfilled, child.z, child.seat);
            }
        }
        displaced.truncate(0);
        sorter.sort();
        mergeFromTheBack(stayed, sorter, moved);
        highestZ = sortedChild(count - 1).z;
    }

    private void mergeFromTheBack(int stayed, KeySorter sorted, int moved) {
        int from = stayed - 1;
        for (int next = moved - 1; next >= 0; next--) {
            int z = sorted.key(next);
            while (from >= 0 && sortedChild(from).z > z) {
                order.set(from + next + 1, order.get(from));
                from--;
            }
            order.set(from + next + 1, sorted.value(next));
        }
    }

    private void closeGaps() {
        if (order.size() == count) {
            return;
        }
        dropVacated(displaced, null);
        dropVacated(order, freeSeats);
    }

    private void dropVacated(IntList list, @Nullable IntList dropped) {
        int kept = 0;
        for (int i = 0; i < list.size(); i++) {
            int seat = list.get(i);
            if (seats[seat] != null) {
                list.set(kept++, seat);
            } else if (dropped != null) {
                dropped.add(seat);
            }
        }
        list.truncate(kept);
    }

    /** A node that is never drawn is never sorted, so its lists must be kept from growing without end. */
    private boolean isOvergrown(IntList list) {
        return list.size() > 2 * count + 64;
    }

    private Node seated(int seat) {
        return Objects.requireNonNull(seats[seat]);
    }
}
