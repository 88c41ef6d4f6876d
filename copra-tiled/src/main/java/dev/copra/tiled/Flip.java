package dev.copra.tiled;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** A way in which a tile is mirrored or turned in its cell. A quarter turn clockwise is DIAGONAL with HORIZONTAL. */
public enum Flip {
    HORIZONTAL(Gid.HORIZONTAL),
    VERTICAL(Gid.VERTICAL),
    /** Swaps the top-right and bottom-left corners, before any other flip. It is not for hexagonal maps. */
    DIAGONAL(Gid.DIAGONAL),
    /** Turns the tile by 60 degrees clockwise, after any flip. It is for hexagonal maps only. */
    TURN_60(Gid.DIAGONAL),
    /** Turns the tile by 120 degrees clockwise, after any flip. It is for hexagonal maps only. */
    TURN_120(Gid.TURN_120);

    static final List<Flip> ALL = List.of(values());

    final int bit;

    Flip(int bit) {
        this.bit = bit;
    }

    static Set<Flip> in(int gid, Orientation orientation) {
        Set<Flip> flips = EnumSet.noneOf(Flip.class);
        for (Flip flip : ALL) {
            if (flip.suits(orientation) && Gid.has(gid, flip.bit)) {
                flips.add(flip);
            }
        }
        return flips;
    }

    boolean suits(Orientation orientation) {
        return switch (this) {
            case HORIZONTAL, VERTICAL -> true;
            case DIAGONAL -> orientation != Orientation.HEXAGONAL;
            case TURN_60, TURN_120 -> orientation == Orientation.HEXAGONAL;
        };
    }
}
