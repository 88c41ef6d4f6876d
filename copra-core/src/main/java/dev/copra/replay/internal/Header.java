package dev.copra.replay.internal;

import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a run started from.
 *
 * @param release the Copra that recorded it, for messages
 * @param platform where it ran, for messages
 * @param saves the content of each entry in the game's storage
 */
record Header(String release, String gameId, String platform, long seed, SortedMap<String, byte[]> saves) {
    private static final int MAX_ENTRIES = 1 << 20;

    static Header read(ByteReader in) {
        var header = new Header(in.getText(), in.getText(), in.getText(), in.getNumber(), new TreeMap<>());
        for (int left = in.getInt(0, MAX_ENTRIES); left > 0; left--) {
            header.saves.put(in.getText(), in.getBlock());
        }
        return header;
    }

    boolean isOfThisRelease() {
        return release.equals(Release.NUMBER);
    }

    void write(ByteWriter out) {
        out.putText(release).putText(gameId).putText(platform).putNumber(seed).putNumber(saves.size());
        saves.forEach((name, content) -> out.putText(name).putBlock(content));
    }
}
