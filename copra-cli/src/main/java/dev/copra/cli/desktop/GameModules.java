package dev.copra.cli.desktop;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.lang.module.Configuration;
import java.lang.module.FindException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ResolutionException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.ZipFile;

/**
 * A game and its libraries as Java modules. They go on the module path, and are not linked into the runtime, because
 * jlink refuses a library that has no descriptor, as JLayer and many others have none.
 *
 * @param names every module, the game's included
 */
record GameModules(String game, List<String> names) {
    /** Returns nothing for a game that is no module, and for one that would not start as a module, which it reports. */
    static Optional<GameModules> of(AppFiles files, PrintWriter progress) throws IOException {
        Optional<ModuleDescriptor> game = descriptorIn(files.gameJar());
        if (game.isEmpty()) {
            return Optional.empty();
        }
        try {
            ModuleFinder finder = ModuleFinder.of(files.jars().toArray(Path[]::new));
            List<String> names = finder.findAll().stream()
                    .map(module -> module.descriptor().name())
                    .sorted()
                    .toList();
            // The same steps as at launch, which load no class. The last one refuses a package that two modules have.
            Configuration resolved = ModuleLayer.boot().configuration().resolve(finder, ModuleFinder.ofSystem(), names);
            ModuleLayer.boot().defineModulesWithOneLoader(resolved, ClassLoader.getPlatformClassLoader());
            return Optional.of(new GameModules(game.get().name(), names));
        } catch (FindException | ResolutionException | LayerInstantiationException e) {
            progress.println(
                    "The app image uses the class path, since Java would refuse the game's modules: " + e.getMessage());
            return Optional.empty();
        }
    }

    static Optional<ModuleDescriptor> descriptorIn(Path jar) throws IOException {
        try (JarFile file = new JarFile(jar.toFile(), false, ZipFile.OPEN_READ, Runtime.version())) {
            JarEntry entry = file.getJarEntry("module-info.class");
            if (entry == null) {
                return Optional.empty();
            }
            try (InputStream in = file.getInputStream(entry)) {
                return Optional.of(ModuleDescriptor.read(in));
            }
        }
    }
}
