package dev.copra.assets;

import java.util.List;

/** The assets in memory at one moment, the largest first. {@link #toString} gives a table. */
public record AssetReport(List<Resident> assets) {
    private static final int SIZE_WIDTH = 10;

    public AssetReport {
        assets = List.copyOf(assets);
    }

    public long totalBytes() {
        long total = 0;
        for (Resident asset : assets) {
            total += asset.bytes();
        }
        return total;
    }

    /** Tells whether an asset from the file at this path, with its search path and variant, is in memory. */
    public boolean contains(String path) {
        for (Resident asset : assets) {
            if (asset.path().equals(path)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public String toString() {
        StringBuilder table = new StringBuilder();
        for (Resident asset : assets) {
            String holders = asset.holders().isEmpty() ? "nothing" : String.join(", ", asset.holders());
            table.append(size(asset.bytes()) + asset.path() + ": " + asset.kind() + ", held by " + holders + "\n");
        }
        return table + size(totalBytes()) + "in all";
    }

    private static String size(long bytes) {
        String size = (bytes + 1023) / 1024 + " KiB";
        return " ".repeat(Math.max(0, SIZE_WIDTH - size.length())) + size + "  ";
    }

    /**
     * One asset.
     *
     * @param bytes an estimate, on the GPU or the heap, which leaves out the assets that it depends on
     * @param holders the names of the scopes that hold it, and the paths of the assets that depend on it
     */
    public record Resident(String path, String kind, long bytes, List<String> holders) {
        public Resident {
            holders = List.copyOf(holders);
        }
    }
}
