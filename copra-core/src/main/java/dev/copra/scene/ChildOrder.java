package dev.copra.scene;

import dev.copra.math.internal.Growth;
import dev.copra.math.internal.IntList;
import dev.copra.math.internal.KeySorter;
import java.util.Arrays;

/**
 * The order of one node's children, as a list of their seat numbers. Adding and changing a z take constant time, and
 * leave the tidying to the next {@link #sort}. Nothing here reads a node, so sorting a large family stays in the cache.
 */
final class ChildOrder {
    /** Seats in order. Those that are not displaced are sorted by z. */
    final IntList seats = new IntList();

    /** Displaced seats, in the order that they were displaced. A seat's last mention counts. */
    final IntList displaced = new IntList();

    // By seat. Both stay empty until a child is displaced or has a z, which in many families never happens.
    private int[] zs = new int[0];
    private boolean[] isDisplaced = new boolean[0];

    private int highestZ = Integer.MIN_VALUE;

    void add(int seat, int z) {
        seats.add(seat);
        if (!displaced.isEmpty() || z < highestZ) {
            displace(seat, z);
            return;
        }
        highestZ = z;
        if (z != 0 || seat < zs.length) {
            record(seat, z, false);
        }
    }

    /** Sends a seat to the end of those with its z, as of the next sort. */
    void displace(int seat, int z) {
        record(seat, z, true);
        displaced.add(seat);
    }

    /** Returns how many of the sorted seats have a negative z. */
    int countBehind() {
        int count = 0;
        while (count < seats.size() && zOf(seats.get(count)) < 0) {
            count++;
        }
        return count;
    }

    /** Sorts only the displaced seats, and merges them into the rest. No seat may be vacant. */
    void sort(KeySorter sorter) {
        if (displaced.isEmpty()) {
            return;
        }
        int stayed = keepUndisplaced();
        int moved = seats.size() - stayed;
        sorter.resize(moved);
        for (int i = displaced.size() - 1, unfilled = moved; unfilled > 0; i--) {
            int seat = displaced.get(i);
            if (isDisplaced[seat]) {
                isDisplaced[seat] = false;
                sorter.set(--unfilled, zs[seat], seat);
            }
        }
        displaced.truncate(0);
        sorter.sort();
        mergeFromTheBack(stayed, sorter, moved);
        highestZ = zOf(seats.get(seats.size() - 1));
    }

    private int keepUndisplaced() {
        int[] order = seats.array();
        boolean[] marks = isDisplaced;
        int kept = 0;
        for (int i = 0, size = seats.size(); i < size; i++) {
            int seat = order[i];
            order[kept] = seat;
            // Arithmetic rather than a branch, which the CPU could not predict.
            kept += seat < marks.length && marks[seat] ? 0 : 1;
        }
        return kept;
    }

    private void mergeFromTheBack(int stayed, KeySorter sorted, int moved) {
        int[] order = seats.array();
        int from = stayed - 1;
        for (int next = moved - 1; next >= 0; next--) {
            int z = sorted.key(next);
            while (from >= 0 && zOf(order[from]) > z) {
                order[from + next + 1] = order[from];
                from--;
            }
            order[from + next + 1] = sorted.value(next);
        }
    }

    private int zOf(int seat) {
        return seat < zs.length ? zs[seat] : 0;
    }

    private void record(int seat, int z, boolean displacedNow) {
        if (seat >= zs.length) {
            zs = Arrays.copyOf(zs, Growth.beyond(Math.max(seat, seats.size())));
            isDisplaced = Arrays.copyOf(isDisplaced, zs.length);
        }
        zs[seat] = z;
        isDisplaced[seat] = displacedNow;
    }
}
