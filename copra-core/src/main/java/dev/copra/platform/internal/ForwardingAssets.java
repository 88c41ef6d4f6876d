package dev.copra.platform.internal;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Passes every call on to another source, so that a wrapper overrides only what it changes and forgets nothing. */
public abstract class ForwardingAssets implements AssetSource {
    private final AssetSource source;

    protected ForwardingAssets(AssetSource source) {
        this.source = source;
    }

    @Override
    public byte @Nullable [] read(String path) throws IOException {
        return source.read(path);
    }

    @Override
    public boolean exists(String path) {
        return source.exists(path);
    }

    @Override
    public List<String> places() {
        return source.places();
    }

    @Override
    public List<String> paths() {
        return source.paths();
    }

    @Override
    public @Nullable String findIgnoringCase(String path) {
        return source.findIgnoringCase(path);
    }

    @Override
    public @Nullable String linkLeadingOut(String path) {
        return source.linkLeadingOut(path);
    }

    @Override
    public LegacyText legacyText() {
        return source.legacyText();
    }

    @Override
    public @Nullable List<String> groups() {
        return source.groups();
    }

    @Override
    public void fetch(String group, FetchListener listener) {
        source.fetch(group, listener);
    }
}
