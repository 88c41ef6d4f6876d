package dev.copra.tiled;

/** What is left of one of the limits on a map. They hold for the whole map, since a small file can have many parts. */
final class Allowance {
    private final long most;
    private final String refusal;
    private long used;

    private Allowance(long most, String refusal) {
        this.most = most;
        this.refusal = refusal;
    }

    /** That is one layer of 8,192 by 8,192, or 64 of 1,024 by 1,024, and 256 MiB. */
    static Allowance ofCells() {
        int most = 1 << 26;
        return new Allowance(most, "its layers pass the limit of " + most + " cells for a map. Split the map up.");
    }

    static Allowance ofTiles() {
        int most = 1 << 22;
        return new Allowance(
                most, "it passes the limit of " + most + " tiles for the tilesets of a map. Check the tiles' size.");
    }

    /** A template or a tileset is read again for each use, so it counts each time. */
    static Allowance ofIncludedBytes() {
        int mebibytes = 64;
        return new Allowance(
                mebibytes << 20,
                "it passes the limit of " + mebibytes + " MiB for the templates and tilesets of a map, where each"
                        + " use counts. Split the map up.");
    }

    void spend(long amount, Entry where) {
        used += amount;
        if (used > most) {
            throw where.error(refusal);
        }
    }
}
