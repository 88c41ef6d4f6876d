package dev.copra.checks.saves;

import dev.copra.desktop.internal.services.FileSaveStore;
import dev.copra.math.internal.GameThread;
import dev.copra.saves.Saves;
import dev.copra.saves.internal.SaveBook;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;

/** Saves one generation after another until it is killed, and prints a byte for each save that has returned. */
final class EndlessWriter implements Consumer<String> {
    private EndlessWriter() {}

    public static void main(String[] args) {
        Saves saves = open(Path.of(args[0]), new EndlessWriter());
        // A closed output means that the test has gone.
        for (int generation = saves.getInt("generation", 0) + 1; !System.out.checkError(); generation++) {
            saves.putInt("generation", generation);
            saves.putInt("twin", generation);
            saves.flush();
            System.out.write('v');
            System.out.flush();
            saves.writeBlob("world", world(generation));
            System.out.write('b');
        }
    }

    static Saves open(Path folder, Consumer<String> warnings) {
        return new SaveBook(new GameThread(), new FileSaveStore(folder), warnings);
    }

    /** Lengths differ, so that a file written over in place would show it. */
    static byte[] world(int generation) {
        byte[] world = new byte[40_000 + (generation & 3) * 10_000];
        Arrays.fill(world, (byte) generation);
        return world;
    }

    @Override
    public void accept(String warning) {
        throw new AssertionError(warning);
    }
}
