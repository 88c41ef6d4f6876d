package dev.copra.platform.internal;

import java.io.IOException;

/** A file is in a group that has not been {@linkplain AssetSource#fetch fetched}. */
public final class NotFetchedException extends IOException {
    private static final long serialVersionUID = 1L;

    private final String group;

    public NotFetchedException(String group) {
        super("it is in the group \"" + group + "\" of on-demand.txt, and a browser cannot wait for a download."
                + " Add it to a loadInBackground() first, or call download(\"" + group + "\") on one.");
        this.group = group;
    }

    public String group() {
        return group;
    }
}
