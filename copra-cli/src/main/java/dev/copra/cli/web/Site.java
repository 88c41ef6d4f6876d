package dev.copra.cli.web;

import static dev.copra.cli.web.Templates.html;
import static dev.copra.cli.web.Templates.json;

import dev.copra.cli.Hashes;
import dev.copra.cli.Metadata;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Lays a game out as a static site. All that the page fetches is named after its content, so that no cache can mix two
 * builds, and no host can stumble over an asset's own name. Every address is relative, so the site works at any path.
 */
public final class Site {
    public static final String PAGE = "index.html";

    /** Any other file becomes .bin, since hosts run, rewrite or withhold some kinds. */
    private static final Set<String> SAFE_EXTENSIONS =
            Set.of("js", "json", "mp3", "ogg", "png", "ttf", "txt", "wasm", "wav");

    private static final int LONGEST_STEM = 40;

    /** In the order of writing: the page comes after all that it needs, so a site being served is never half new. */
    private final Map<String, byte[]> files = new LinkedHashMap<>();

    // What the service worker keeps for offline use.
    private final Set<String> storedAhead = new LinkedHashSet<>();
    private final Set<String> storedOnDemand = new LinkedHashSet<>();

    private Site() {}

    /**
     * Returns the site's files by their paths.
     *
     * @param assetFolder holds {@code assets}, which are paths as the game names them
     * @param standIns copies of assets, for a browser that cannot decode them
     * @param fontFolder holds the default fonts
     */
    public static Map<String, byte[]> of(
            Metadata game,
            GameCode code,
            Path assetFolder,
            List<String> assets,
            Map<String, Path> standIns,
            Path fontFolder)
            throws IOException {
        Site site = new Site();
        String index = site.addIndexed(code, assetFolder, assets, standIns, fontFolder);
        site.addPages(game, index);
        return site.files;
    }

    /** Returns the index from which the loader fetches. */
    private String addIndexed(
            GameCode code, Path assetFolder, List<String> assets, Map<String, Path> standIns, Path fontFolder)
            throws IOException {
        List<String> entries = new ArrayList<>();
        Map<String, String> groups = OnDemand.groupsOf(assets, assetFolder);
        for (String asset : assets) {
            String group = groups.get(asset);
            Path standIn = standIns.get(asset);
            entries.add("{\"path\":" + json(asset) + (group == null ? "" : ",\"group\":" + json(group)) + ","
                    + addFile(assetFolder.resolve(asset), group == null ? storedAhead : storedOnDemand)
                    + (standIn == null ? "" : ",\"standIn\":{" + addFile(standIn, storedOnDemand) + "}") + "}");
        }
        return "{\"wasm\":{" + addFile(code.wasm())
                + "},\n\"wasmRuntime\":{" + addFile(code.wasmRuntime())
                + "},\n\"js\":{" + addFile(code.js())
                + "},\n\"font\":{" + addFile(fontFolder.resolve("DejaVuSans.ttf"))
                + "},\n\"boldFont\":{" + addFile(fontFolder.resolve("DejaVuSans-Bold.ttf"))
                + "},\n\"assets\":[\n" + String.join(",\n", entries) + "]}";
    }

    private void addPages(Metadata game, String index) throws IOException {
        String smallIcon = addContent("icon.png", game.icon().png(192));
        String largeIcon = addContent("icon.png", game.icon().png(512));
        storedAhead.addAll(List.of(smallIcon, largeIcon));
        String manifest = Templates.fill(
                "manifest.webmanifest",
                Map.of(
                        "title", json(game.name()),
                        "orientation", json(game.orientation().name().toLowerCase(Locale.ROOT)),
                        "smallIcon", json(smallIcon),
                        "largeIcon", json(largeIcon)));
        String loader = Templates.read("loader.js");
        String build = game.version() + "-" + Hashes.of(manifest + index + loader + Templates.read(PAGE));
        addText("manifest.webmanifest", manifest);
        addText(
                PAGE,
                Templates.fill(
                        PAGE,
                        Map.of(
                                "title", html(game.name()),
                                "icon", smallIcon,
                                "build", build,
                                "index", index,
                                "loader", loader)));
        addText(
                "service-worker.js",
                Templates.fill(
                        "service-worker.js",
                        Map.of("build", build, "files", list(storedAhead), "onDemand", list(storedOnDemand))));
    }

    private static String list(Set<String> urls) {
        return urls.stream().map(Templates::json).collect(Collectors.joining(",\n  ", "[\n  ", "\n]"));
    }

    private String addFile(Path file) throws IOException {
        return addFile(file, storedAhead);
    }

    /** Returns the members of the file's entry in the index. */
    private String addFile(Path file, Set<String> stored) throws IOException {
        byte[] content = Files.readAllBytes(file);
        String url = addContent(String.valueOf(file.getFileName()), content);
        stored.add(url);
        return "\"url\":" + json(url) + ",\"size\":" + content.length;
    }

    private String addContent(String name, byte[] content) {
        String plain = name.toLowerCase(Locale.ROOT);
        int dot = plain.lastIndexOf('.');
        String extension = dot < 0 ? "" : plain.substring(dot + 1);
        String stem = plain.substring(0, Math.min(LONGEST_STEM, dot < 0 ? plain.length() : dot));
        // GitHub Pages withholds a file whose name starts with a dot or an underscore.
        String path = "files/"
                + (stem + "-" + Hashes.of(content))
                        .replaceAll("[^a-z0-9]+", "-")
                        .replaceFirst("^-", "") + "." + (SAFE_EXTENSIONS.contains(extension) ? extension : "bin");
        files.put(path, content);
        return path;
    }

    private void addText(String path, String text) {
        files.put(path, text.getBytes(StandardCharsets.UTF_8));
    }
}
