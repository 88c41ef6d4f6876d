package dev.copra.tiled;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** A way in which a tile is mirrored or turned in its cell. A quarter turn clockwise is DIAGONAL with HORIZONTAL. */
public enum TileFlip {
    HORIZONTAL(Gid.HORIZONTAL),
    VERTICAL(Gid.VERTICAL),
    /** Swaps the top-right and bottom-left corners, before any other flip. It is not for hexagonal maps. */
    DIAGONAL(Gid.DIAGONAL),
    /** Turns the tile by 60 degrees clockwise, after any flip. It is for hexagonal maps only. */
    TURN_60(Gid.DIAGONAL),
    /** Turns the tile by 120 degrees clockwise, after any flip. It is for hexagonal maps only. */
    TURN_120(Gid.TURN_120);

    static final List<TileFlip> ALL = List.of(values());

    final int bit;

    TileFlip(int bit) {
        this.bit = bit;
    }

    static Set<TileFlip> in(int gid, MapOrientation orientation) {
        Set<TileFlip> flips = EnumSet.noneOf(TileFlip.class);
        for (TileFlip flip : ALL) {
            if (flip.suits(orientation) && Gid.has(gid, flip.bit)) {
                flips.add(flip);
            }
        }
        return flips;
    }

    boolean suits(MapOrientation orientation) {
        return switch (this) {
            case HORIZONTAL, VERTICAL -> true;
            case DIAGONAL -> orientation != MapOrientation.HEXAGONAL;
            case TURN_60, TURN_120 -> orientation == MapOrientation.HEXAGONAL;
        };
    }
}
