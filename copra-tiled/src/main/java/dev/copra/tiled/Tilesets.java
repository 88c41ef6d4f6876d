package dev.copra.tiled;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A map's tilesets. A tile's number belongs to the last one that begins at or before it. */
final class Tilesets {
    private final List<Tileset> all;

    Tilesets(List<Tileset> tilesets) {
        List<Tileset> sorted = new ArrayList<>(tilesets);
        sorted.sort(Comparator.comparingInt(tileset -> tileset.firstGid));
        all = List.copyOf(sorted);
    }

    List<Tileset> all() {
        return all;
    }

    /** Returns the tile that a {@link Gid} names, or null if it is empty or unknown. */
    @Nullable
    Tile find(int gid) {
        Tileset owner = ownerOf(Gid.number(gid));
        return owner == null ? null : owner.find(Gid.number(gid) - owner.firstGid);
    }

    /** Returns the tile that a cell holds. Those were checked on the way in. */
    Tile get(int gid) {
        return Objects.requireNonNull(find(gid));
    }

    /** Completes a sentence such as "The object is", for a tile that was not found. */
    String describeUnknown(int gid) {
        int number = Gid.number(gid);
        Tileset owner = ownerOf(number);
        if (owner == null) {
            return "the unknown tile " + number + ", which is in no tileset.";
        }
        return "the unknown tile " + number + ". That would be tile " + (number - owner.firstGid) + " of \""
                + owner.name() + "\", which is not among its " + owner.tileCount() + " tiles.";
    }

    private @Nullable Tileset ownerOf(int number) {
        int low = 0;
        int high = all.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (all.get(middle).firstGid <= number) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low == 0 ? null : all.get(low - 1);
    }
}
