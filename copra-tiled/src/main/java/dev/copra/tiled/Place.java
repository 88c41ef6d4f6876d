package dev.copra.tiled;

import dev.copra.assets.AssetException;
import java.util.ArrayList;
import java.util.List;

/** A line of a file, which can be remembered without keeping the file in memory. */
record Place(String path, int line) {
    AssetException error(String cause) {
        return new AssetException("In \"" + path + "\", line " + line + ": " + cause);
    }

    /** Returns the path among the game's assets of a file that is named from here. An absolute one stays as it is. */
    String resolve(String reference) {
        String slashed = reference.replace('\\', '/');
        if (slashed.startsWith("/") || slashed.contains(":")) {
            return reference;
        }
        List<String> names = new ArrayList<>();
        for (String name : (path.substring(0, path.lastIndexOf('/') + 1) + slashed).split("/", -1)) {
            int last = names.size() - 1;
            if (name.equals("..") && last >= 0 && !names.get(last).equals("..")) {
                names.remove(last);
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        return String.join("/", names);
    }
}
