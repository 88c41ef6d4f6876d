package dev.copra.assets.internal;

import dev.copra.assets.AssetException;
import dev.copra.platform.AssetSource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Words the failure to find a file: every place searched, and what may have been meant. */
record MissingAsset(AssetSource source, String name, @Nullable String referrer, List<Location> tried) {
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

    private String advice() {
        for (Location location : tried) {
            String otherCase = source.findIgnoringCase(location.path());
            if (otherCase != null) {
                return "There is \"" + otherCase + "\". Case counts on every platform, so make the two agree.";
            }
        }
        return "Check the spelling, or add the file to the game's assets folder.";
    }
}
