package dev.copra.checks.robustness;

import java.util.List;
import java.util.function.BiConsumer;

/**
 * Reads a fuzzer's input as changes to a fixture. A fuzzer cannot see into a native decoder, so left to itself it keeps
 * the short files that the engine's own checks refuse. These keep their length and their offsets, and most get through.
 */
final class Patches implements BiConsumer<Harness, byte[]> {
    /** Two bytes for a place, and one for what is put there. */
    private static final int PATCH = 3;

    private final List<byte[]> fixtures;
    private final BiConsumer<Harness, byte[]> use;

    Patches(String fixtures, BiConsumer<Harness, byte[]> use) {
        this.fixtures = Fixtures.seeds(fixtures);
        this.use = use;
    }

    /** Returns an input with room for some patches. Those that are all zeros change nothing. */
    static byte[] blank() {
        return new byte[1 + 8 * PATCH];
    }

    /** The first byte chooses the fixture. */
    @Override
    public void accept(Harness harness, byte[] input) {
        byte[] file = fixtures.get(input.length == 0 ? 0 : (input[0] & 255) % fixtures.size())
                .clone();
        for (int at = 1; at + PATCH <= input.length; at += PATCH) {
            file[((input[at] & 255) << 8 | input[at + 1] & 255) % file.length] ^= input[at + 2];
        }
        use.accept(harness, file);
    }
}
