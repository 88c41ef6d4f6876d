package dev.copra.scene;

import dev.copra.graphics.internal.DrawOrder;
import dev.copra.math.internal.Growth;
import dev.copra.math.internal.IntList;
import dev.copra.math.internal.KeySorter;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The children of one node. Each keeps one seat for as long as it stays, and {@link ChildOrder} lists the seats. So
 * removal takes constant time, and sorting moves ints rather than references, which would each cost a write barrier.
 */
final class Children {
    private static final int VACANT = Integer.MIN_VALUE;

    /** The display-list group that the children are in, while their parent is {@link Flags#GROUPED}. */
    int group;

    /** The levels from the parent down to its deepest descendant, or more: removing a node does not lower it. */
    int height = 1;

    private final ChildOrder order = new ChildOrder();
    private @Nullable Node[] seats = new Node[4];
    private int seatsUsed;
    private int count;

    /** By seat: the {@linkplain DrawOrder#ticketFor ticket} with which a plain sprite is drawn without being visited. */
    private int[] tickets = new int[seats.length];

    private int ticketEdition;

    /** Vacated seats that the order no longer mentions. */
    private final IntList freeSeats = new IntList();

    private int lastVacated;

    int count() {
        return count;
    }

    void add(Node child) {
        if (!freeSeats.isEmpty()) {
            child.seat = freeSeats.removeLast();
        } else {
            if (seatsUsed == seats.length) {
                seats = Arrays.copyOf(seats, Growth.beyond(seatsUsed));
                tickets = Arrays.copyOf(tickets, seats.length);
            }
            child.seat = seatsUsed++;
        }
        seats[child.seat] = child;
        tickets[child.seat] = DrawOrder.NO_TICKET;
        count++;
        order.add(child.seat, child.z);
    }

    void remove(Node child) {
        seats[child.seat] = null;
        tickets[child.seat] = VACANT;
        lastVacated = child.seat;
        count--;
        if (isOvergrown(order.seats)) {
            closeGaps();
        }
    }

    /** Sends a child to the end of those with its z, as of the next sort. */
    void displace(Node child) {
        order.displace(child.seat, child.z);
        if (isOvergrown(order.displaced)) {
            sort(child.stage.sorter);
        }
    }

    /** Returns a child by its place in the present order. */
    Node get(int index) {
        closeGaps();
        return Objects.requireNonNull(seats[order.seats.get(index)]);
    }

    Node[] toArray() {
        Node[] copy = new Node[count];
        for (int i = 0; i < copy.length; i++) {
            copy[i] = get(i);
        }
        return copy;
    }

    /** Puts the children in draw order, and returns how many of them are behind their parent. */
    int sort(KeySorter sorter) {
        closeGaps();
        order.sort(sorter);
        return order.countBehind();
    }

    /** Puts those of equal z in order from the highest to the lowest, and tells whether that changed anything. */
    boolean sortByHeight(KeySorter sorter) {
        sort(sorter);
        int sorted = 1;
        while (sorted < count
                && (get(sorted - 1).z < get(sorted).z
                        || get(sorted - 1).getY() >= get(sorted).getY())) {
            sorted++;
        }
        if (sorted >= count) {
            return false;
        }
        sorter.resize(count);
        for (int i = 0; i < count; i++) {
            sorter.set(i, KeySorter.keyOf(-get(i).getY()), order.seats.get(i));
        }
        sorter.sort();
        for (int i = 0; i < count; i++) {
            sorter.set(i, Objects.requireNonNull(seats[sorter.value(i)]).z, sorter.value(i));
        }
        sorter.sort();
        for (int i = 0; i < count; i++) {
            order.seats.set(i, sorter.value(i));
        }
        return true;
    }

    /** Draws the sorted children from {@code from} on by their tickets, and returns the place of the first without one. */
    int addByTicket(DrawOrder out, int from, int until) {
        if (ticketEdition != out.ticketEdition()) {
            ticketEdition = out.ticketEdition();
            for (int i = 0; i < count; i++) {
                renewTicket(get(i));
            }
        }
        return out.addTickets(tickets, order.seats.array(), from, until);
    }

    void renewTicket(Node child) {
        tickets[child.seat] =
                child instanceof Sprite sprite && !child.has(Flags.WRAPPED) ? sprite.ticket() : DrawOrder.NO_TICKET;
    }

    private void closeGaps() {
        int gaps = order.seats.size() - count;
        if (gaps == 0) {
            return;
        }
        dropVacated(order.displaced, null);
        if (gaps == 1) {
            // The usual case in a frame, which needs no look at the other seats.
            order.seats.removeValue(lastVacated);
            freeSeats.add(lastVacated);
        } else {
            dropVacated(order.seats, freeSeats);
        }
    }

    private void dropVacated(IntList list, @Nullable IntList dropped) {
        int[] values = list.array();
        int kept = 0;
        for (int i = 0, size = list.size(); i < size; i++) {
            int seat = values[i];
            if (tickets[seat] != VACANT) {
                values[kept++] = seat;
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
}
