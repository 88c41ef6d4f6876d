package dev.copra.web.internal;

import dev.copra.platform.internal.AssetSource;
import dev.copra.platform.internal.LegacyText;
import dev.copra.platform.internal.NotFetchedException;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Int8Array;

/** The files in the site's index. The loader fetched them before the game started, except for those in groups. */
public final class FetchedAssets implements AssetSource {
    private final Page page;

    public FetchedAssets(Page page) {
        this.page = page;
    }

    @Override
    public byte @Nullable [] read(String path) throws NotFetchedException {
        Page.Asset asset = page.asset(path);
        if (asset != null) {
            return asset.copyBytes().copyToJavaArray();
        }
        String group = page.groupOf(path);
        if (group != null) {
            throw new NotFetchedException(group);
        }
        return null;
    }

    @Override
    public boolean exists(String path) {
        return page.asset(path) != null || page.groupOf(path) != null;
    }

    @Override
    public List<String> places() {
        return List.of("the site's index, which lists what src/main/resources/assets held when the site was built");
    }

    @Override
    public List<String> paths() {
        return List.of(page.assetPaths());
    }

    @Override
    public LegacyText legacyText() {
        return (file, encoding) -> {
            String text = decode(Int8Array.copyFromJavaArray(file), encoding);
            if (text == null) {
                throw new IOException("This browser cannot decode it as " + encoding + ".");
            }
            return text;
        };
    }

    @Override
    public List<String> groups() {
        return List.of(page.groups());
    }

    @Override
    public void fetch(String group, FetchListener listener) {
        page.fetchGroup(group, fraction -> listener.progressed((float) fraction), listener::finished);
    }

    @JSBody(
            params = {"bytes", "encoding"},
            script =
                    "try { return new TextDecoder(encoding, {fatal: true}).decode(bytes); } catch (e) { return null; }")
    private static native @Nullable String decode(Int8Array bytes, String encoding);
}
