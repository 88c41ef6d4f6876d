package dev.copra.tools;

import dev.copra.desktop.internal.services.ClasspathAssets;
import dev.copra.platform.internal.AssetSource;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A file anywhere on disk, as an asset. Its references may lead anywhere in the game's assets folder that it is in, or
 * if it is in none, a few folders up.
 *
 * @param given the file as the user named it
 * @param mount the start of every path, which stands for {@code root}. Outside a game it is not empty, because
 *     references are also tried from the top, where they would find unrelated files.
 * @param path its path as an asset
 */
record LooseFile(String given, Path root, String mount, String path) {
    /** What games call the folder from which their files' references often start. */
    private static final List<String> ASSET_FOLDERS = List.of("assets", "res", "Resources");

    /** Cocos2d-x keeps "res" within "Resources", so references may climb out of that one. */
    private static final List<String> OUTERMOST_FOLDERS = List.of("assets", "Resources");

    private static final int MOST_CLIMBED = 4;

    static LooseFile at(String given) {
        try {
            Path named = Path.of(given).toAbsolutePath();
            if (!Files.isRegularFile(named)) {
                throw new ToolException("\"" + given + "\" "
                        + (Files.isDirectory(named)
                                ? "is a folder. Name the files in it."
                                : "is missing. Check the path."));
            }
            // The folder that a link lies in is the one that its references start from.
            Path folder = named.resolveSibling(".").toRealPath();
            Path file = folder.resolve(String.valueOf(named.getFileName()));
            Path root = rootAbove(folder);
            String name = root.getNameCount() == 0 ? "" : String.valueOf(root.getFileName());
            String mount =
                    name.isEmpty() || OUTERMOST_FOLDERS.contains(name) || !canBeInAssetPath(name) ? "" : name + "/";
            return new LooseFile(
                    given, root, mount, mount + root.relativize(file).toString().replace(File.separatorChar, '/'));
        } catch (IOException | InvalidPathException e) {
            throw new ToolException("\"" + given + "\" cannot be opened: " + e.getMessage());
        }
    }

    /** Returns the files under a folder, and no others. */
    static AssetSource assetsIn(Path folder) {
        return new ClasspathAssets(ClassLoader.getPlatformClassLoader(), List.of(folder));
    }

    AssetSource assets() {
        return new Neighbourhood(this, assetsIn(root));
    }

    /** Returns the start of {@link #path}, with its last slash. */
    String folder() {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    /** Returns the nearest folder above the file that looks like a game's assets folder, if there is one. */
    List<String> searchPaths() {
        List<String> names = List.of(path.split("/", -1));
        for (int last = names.size() - 2; last >= 0; last--) {
            if (ASSET_FOLDERS.contains(names.get(last))) {
                return List.of(String.join("/", names.subList(0, last + 1)));
            }
        }
        return List.of();
    }

    /** Rewrites an engine's message to name this file's folder as the user did. */
    String reword(String message) {
        String folder = folder();
        String asGiven =
                given.substring(0, Math.max(given.lastIndexOf('/'), given.lastIndexOf(File.separatorChar)) + 1);
        // A file at the top has no folder to replace, and its name alone would be no help among several.
        return folder.isEmpty()
                ? message.replace("\"" + path + "\"", "\"" + given + "\"")
                : message.replace("\"" + folder, "\"" + asGiven);
    }

    /** It stops short of the top of the disk, from which a reference could name any file. */
    private static Path rootAbove(Path folder) {
        List<Path> above = new ArrayList<>();
        for (Path each = folder; each != null && each.getNameCount() > 0; each = each.getParent()) {
            String name = String.valueOf(each.getFileName());
            if (OUTERMOST_FOLDERS.contains(name)) {
                return each;
            }
            above.add(each);
            if (!canBeInAssetPath(name)) {
                break;
            }
        }
        return above.isEmpty() ? folder : above.get(Math.min(MOST_CLIMBED, above.size() - 1));
    }

    private static boolean canBeInAssetPath(String name) {
        return name.chars().noneMatch(character -> character < ' ' || character == ':' || character == '\\');
    }
}
