package dev.copra.tools.pack;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is left of a page, as the largest rectangles that fit in it, which overlap: the MaxRects method. */
final class FreeSpace {
    private final List<Area> free = new ArrayList<>();

    FreeSpace(int width, int height) {
        free.add(new Area(0, 0, width, height));
    }

    /** Takes the place whose bottom is highest and then leftmost, or returns null if there is none. */
    @Nullable
    Area take(int width, int height, boolean mayTurn) {
        Area best = null;
        for (Area room : free) {
            best = better(best, room, width, height);
            if (mayTurn) {
                best = better(best, room, /* across= */ height, /* down= */ width);
            }
        }
        if (best != null) {
            remove(best);
        }
        return best;
    }

    private static @Nullable Area better(@Nullable Area best, Area room, int across, int down) {
        if (across > room.width() || down > room.bottom - room.top) {
            return best;
        }
        int bottom = room.top + down;
        boolean wins = best == null || bottom < best.bottom || (bottom == best.bottom && room.left < best.left);
        return wins ? new Area(room.left, room.top, room.left + across, bottom) : best;
    }

    private void remove(Area used) {
        List<Area> pieces = new ArrayList<>();
        for (Area room : free) {
            if (room.overlaps(used)) {
                pieces.add(new Area(room.left, room.top, used.left, room.bottom));
                pieces.add(new Area(used.right, room.top, room.right, room.bottom));
                pieces.add(new Area(room.left, room.top, room.right, used.top));
                pieces.add(new Area(room.left, used.bottom, room.right, room.bottom));
            }
        }
        free.removeIf(used::overlaps);
        for (Area piece : pieces) {
            if (piece.width() > 0
                    && piece.bottom > piece.top
                    && free.stream().noneMatch(room -> room.contains(piece))) {
                free.removeIf(piece::contains);
                free.add(piece);
            }
        }
    }

    /** The right and the bottom are the first column and row outside. */
    record Area(int left, int top, int right, int bottom) {
        int width() {
            return right - left;
        }

        boolean overlaps(Area other) {
            return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
        }

        boolean contains(Area other) {
            return left <= other.left && top <= other.top && right >= other.right && bottom >= other.bottom;
        }
    }
}
