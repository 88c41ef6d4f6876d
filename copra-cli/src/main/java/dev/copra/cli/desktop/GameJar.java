package dev.copra.cli.desktop;

import dev.copra.cli.Archive;
import dev.copra.cli.Contents;
import dev.copra.cli.Metadata;
import dev.copra.cli.licences.Notices;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;

/** A whole class path as one runnable jar. As on the class path, the first file of a name wins. */
final class GameJar {
    private static final String SERVICES = "META-INF/services/";

    /** What describes or signs one of the merged jars, and would be false of the whole. */
    private static final Pattern ABOUT_ITS_JAR = Pattern.compile(
            "(META-INF/versions/\\d+/)?module-info\\.class"
                    + "|META-INF/(MANIFEST\\.MF|INDEX\\.LIST|SIG-[^/]*|[^/]*\\.(SF|RSA|DSA|EC))",
            Pattern.CASE_INSENSITIVE);

    private GameJar() {}

    static void write(Metadata game, List<Path> classPath, byte[] notices, Path file) throws IOException {
        Map<String, Set<String>> services = new TreeMap<>();
        try (Archive jar = Archive.jar(file)) {
            jar.add(JarFile.MANIFEST_NAME, manifest(game, Map.of()));
            jar.add(Notices.FILE, notices);
            for (Path entry : classPath) {
                Predicate<String> wanted =
                        SpareFonts.filterFor(entry).and(Predicate.not(ABOUT_ITS_JAR.asMatchPredicate()));
                if (!entry.equals(classPath.get(0))) {
                    // A library's licence is among the notices. Here it would pass for the game's.
                    wanted = wanted.and(Predicate.not(Notices::isNotice));
                }
                Contents.read(entry, wanted, (name, content) -> {
                    if (name.startsWith(SERVICES)) {
                        services.computeIfAbsent(name, service -> new LinkedHashSet<>())
                                .addAll(providersIn(content));
                    } else {
                        jar.add(name, content);
                    }
                });
            }
            for (Map.Entry<String, Set<String>> service : services.entrySet()) {
                jar.add(
                        service.getKey(),
                        (String.join("\n", service.getValue()) + "\n").getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    /** Returns the manifest of a jar that starts the game. */
    static byte[] manifest(Metadata game, Map<String, String> more) throws IOException {
        Manifest manifest = new Manifest();
        Attributes main = manifest.getMainAttributes();
        main.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        main.put(Attributes.Name.MAIN_CLASS, game.startClass());
        main.put(Attributes.Name.IMPLEMENTATION_TITLE, game.name());
        main.put(Attributes.Name.IMPLEMENTATION_VERSION, game.version());
        // Newer JDKs warn without these: of native calls, and of the sun.misc.Unsafe in LWJGL's classes for older ones.
        main.putValue("Enable-Native-Access", "ALL-UNNAMED");
        main.put(Attributes.Name.MULTI_RELEASE, "true");
        more.forEach(main::putValue);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        manifest.write(bytes);
        return bytes.toByteArray();
    }

    private static List<String> providersIn(byte[] serviceFile) {
        return new String(serviceFile, StandardCharsets.UTF_8)
                .lines()
                .map(line -> line.replaceFirst("#.*", "").strip())
                .filter(line -> !line.isEmpty())
                .toList();
    }
}
