package dev.copra.assets.internal;

import dev.copra.assets.AssetException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings a game's paths into the one form that platforms see, in which they cannot leave the asset folders. */
public final class AssetPath {
    private AssetPath() {}

    static String normalize(String path) {
        String normal = tryNormalize(path);
        if (normal == null || normal.isEmpty()) {
            throw refused(path, normal == null ? fault(path) : "names no file");
        }
        return normal;
    }

    /** Returns an empty string for the assets folder itself. */
    public static String normalizeFolder(String path) {
        String normal = tryNormalize(path);
        if (normal == null) {
            throw refused(path, fault(path));
        }
        return normal;
    }

    /** Returns null for a path that cannot be among the assets. */
    static @Nullable String tryNormalize(String path) {
        if (isAbsolute(path) || hasControlCharacter(path)) {
            return null;
        }
        String slashed = path.replace('\\', '/');
        List<String> names = new ArrayList<>();
        for (int start = 0; start < slashed.length(); ) {
            int slash = slashed.indexOf('/', start);
            String name = slashed.substring(start, slash < 0 ? slashed.length() : slash);
            start += name.length() + 1;
            if (name.equals("..")) {
                if (names.isEmpty()) {
                    return null;
                }
                names.remove(names.size() - 1);
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        return String.join("/", names);
    }

    /** A colon makes a drive, a URL or a Windows stream. */
    static boolean isAbsolute(String path) {
        return path.startsWith("/") || path.startsWith("\\") || path.indexOf(':') >= 0;
    }

    static String join(String folder, String path) {
        return folder.isEmpty() ? path : folder + "/" + path;
    }

    static String folderOf(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    static String nameOf(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    /** Returns where a variant's suffix goes: before the extension, and before both parts of {@code .pvr.ccz}. */
    static int stemEnd(String path) {
        int nameStart = path.lastIndexOf('/') + 1;
        int dot = path.lastIndexOf('.');
        if (dot <= nameStart) {
            return path.length();
        }
        String extension = path.substring(dot);
        int inner = path.lastIndexOf('.', dot - 1);
        return inner > nameStart && (extension.equalsIgnoreCase(".ccz") || extension.equalsIgnoreCase(".gz"))
                ? inner
                : dot;
    }

    private static boolean hasControlCharacter(String path) {
        for (int i = 0; i < path.length(); i++) {
            if (path.charAt(i) < ' ') {
                return true;
            }
        }
        return false;
    }

    private static String fault(String path) {
        if (isAbsolute(path)) {
            return "is absolute or has a colon in it";
        }
        return hasControlCharacter(path) ? "has a control character in it" : "leads out of the assets folder";
    }

    private static AssetException refused(String path, String fault) {
        return new AssetException("The asset path \"" + path + "\" " + fault
                + ". Put the file in the game's assets folder and name it from there, as in \"images/hero.png\".");
    }
}
