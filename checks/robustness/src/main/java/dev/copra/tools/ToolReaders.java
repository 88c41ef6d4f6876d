package dev.copra.tools;

import java.io.IOException;
import java.nio.file.Path;

/** Lets the fuzzer reach the readers that the tools keep to their own package. */
public final class ToolReaders {
    private ToolReaders() {}

    /** Searches a folder of Java files for the names of assets, as {@code copra check} does. */
    public static void searchSources(Path folder, String knownAsset) throws IOException {
        NamesInCode names = new NamesInCode();
        names.addFile(knownAsset);
        names.compareWith(folder, problem -> {}, warning -> {});
    }
}
