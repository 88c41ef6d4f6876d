package dev.copra.assets.internal;

import dev.copra.assets.AssetException;
import java.util.ArrayList;
import java.util.List;

/** Brings a game's paths into the one form that platforms see, in which they cannot leave the asset folders. */
final class AssetPath {
    private AssetPath() {}

    static String normalize(String path) {
        String slashed = path.replace('\\', '/');
        // A colon makes a drive, a URL or a Windows stream.
        if (slashed.startsWith("/") || slashed.indexOf(':') >= 0) {
            throw refused(path, "is absolute or has a colon in it");
        }
        for (int i = 0; i < slashed.length(); i++) {
            if (slashed.charAt(i) < ' ') {
                throw refused(path, "has a control character in it");
            }
        }
        List<String> names = new ArrayList<>();
        for (String name : slashed.split("/", -1)) {
            if (name.equals("..")) {
                if (names.isEmpty()) {
                    throw refused(path, "leads out of the assets folder");
                }
                names.remove(names.size() - 1);
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        if (names.isEmpty()) {
            throw refused(path, "names no file");
        }
        return String.join("/", names);
    }

    private static AssetException refused(String path, String fault) {
        return new AssetException("The asset path \"" + path + "\" " + fault
                + ". Put the file in the game's assets folder and name it from there, as in \"images/hero.png\".");
    }
}
