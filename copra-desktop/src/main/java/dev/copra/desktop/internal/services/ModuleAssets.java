package dev.copra.desktop.internal.services;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.ModuleReader;
import java.lang.module.ResolvedModule;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The assets in jars on the module path, and in modules linked into the runtime. A class loader hides these, since it
 * takes their folder for a package that the module has not opened. There are none in a game on the class path.
 */
final class ModuleAssets {
    private final String prefix;
    private final List<String> places = new ArrayList<>();

    /** The readers stay open for as long as the process, as the class loader's own do. */
    private final Map<String, ModuleReader> readers = new TreeMap<>();

    ModuleAssets(ClassLoader loader, String prefix) {
        this.prefix = prefix;
        String game = System.getProperty("jdk.module.main");
        ModuleLayer layer = ModuleLayer.boot();
        List<ResolvedModule> modules = new ArrayList<>();
        for (ResolvedModule module : layer.configuration().modules()) {
            String name = module.name();
            if (!name.startsWith("java.") && !name.startsWith("jdk.") && loader.equals(layer.findLoader(name))) {
                modules.add(module);
            }
        }
        if (!modules.isEmpty()) {
            modules.sort(Comparator.comparing(
                            (ResolvedModule module) -> !module.name().equals(game))
                    .thenComparing(ResolvedModule::name));
            modules.forEach(this::add);
        }
    }

    /** Returns the asset's content, or null if no module has it. */
    @Nullable
    InputStream open(String path) throws IOException {
        ModuleReader reader = readers.get(path);
        return reader == null ? null : reader.open(prefix + path).orElse(null);
    }

    Set<String> paths() {
        return readers.keySet();
    }

    List<String> places() {
        return places;
    }

    private void add(ResolvedModule module) {
        String location = module.reference().location().map(URI::toString).orElse(module.name());
        // The class loader does give away a folder on disk, which is then read like any other.
        if (location.startsWith("file:") && location.endsWith("/")) {
            return;
        }
        try {
            ModuleReader reader = module.reference().open();
            List<String> files;
            try (Stream<String> names = reader.list()) {
                files = names.filter(name -> name.startsWith(prefix) && !name.endsWith("/"))
                        .toList();
            }
            if (files.isEmpty()) {
                reader.close();
                return;
            }
            files.forEach(name -> readers.putIfAbsent(name.substring(prefix.length()), reader));
            places.add(location.startsWith("file:") ? "jar:" + location + "!/" + prefix : location + "/" + prefix);
        } catch (IOException e) {
            throw new UncheckedIOException("The module " + module.name() + " cannot be read at " + location, e);
        }
    }
}
