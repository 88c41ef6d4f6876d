package dev.copra.assets.internal;

import dev.copra.assets.AssetException;
import dev.copra.platform.internal.AssetSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Words the failure to find a file: every place searched, and what may have been meant. */
record MissingAsset(
        AssetSource source, String name, @Nullable String referrer, List<Location> tried) {
    AssetException toException() {
        StringBuilder message = new StringBuilder("The asset \"" + name + "\"");
        message.append(referrer == null ? "" : ", which \"" + referrer + "\" refers to,");
        message.append(" is missing. ");
        if (tried.size() == 1 && tried.get(0).path().equals(name)) {
            message.append("Looked in:");
        } else {
            message.append("Looked for:");
            for (Location location : tried) {
                message.append("\n  ").append(location.path());
            }
            message.append("\nin:");
        }
        for (String place : source.places()) {
            message.append("\n  ").append(place);
        }
        return new AssetException(message.append('\n').append(advice()).toString());
    }

    /** Returns a file that differs only in case from one that was tried, or null. */
    @Nullable
    String otherCase() {
        for (Location location : tried) {
            String otherCase = source.findIgnoringCase(location.path());
            if (otherCase != null) {
                return otherCase;
            }
        }
        return null;
    }

    static String caseAdvice(String otherCase) {
        return "There is \"" + otherCase + "\". Case counts on every platform, so make the two agree.";
    }

    private String advice() {
        String otherCase = otherCase();
        if (otherCase != null) {
            return caseAdvice(otherCase);
        }
        if (referrer != null && leadsOut(referrer)) {
            return "That path is outside the assets folder, where nothing is read. Put the file beside \"" + referrer
                    + "\", or export that again with a relative path.";
        }
        String nearest = nearest();
        return (nearest == null ? "" : "The nearest is \"" + nearest + "\". ")
                + "Check the spelling, or add the file to the game's assets folder.";
    }

    private boolean leadsOut(String from) {
        return AssetPath.isAbsolute(name)
                || AssetPath.tryNormalize(AssetPath.join(AssetPath.folderOf(from), name)) == null;
    }

    /** Prefers the very name in another folder, then a like name in a folder that was searched, then any like path. */
    private @Nullable String nearest() {
        List<String> paths = new ArrayList<>(source.paths());
        Collections.sort(paths);
        String wanted = AssetPath.nameOf(name);
        Map<String, String> neighbours = new LinkedHashMap<>();
        for (String path : paths) {
            if (AssetPath.nameOf(path).equalsIgnoreCase(wanted) || isInSearchedFolder(path)) {
                neighbours.putIfAbsent(AssetPath.nameOf(path), path);
            }
        }
        String like = Spelling.nearest(wanted, neighbours.keySet());
        return like != null ? neighbours.get(like) : Spelling.nearest(name, paths);
    }

    private boolean isInSearchedFolder(String path) {
        for (Location location : tried) {
            if (AssetPath.folderOf(location.path()).equals(AssetPath.folderOf(path))) {
                return true;
            }
        }
        return false;
    }
}
