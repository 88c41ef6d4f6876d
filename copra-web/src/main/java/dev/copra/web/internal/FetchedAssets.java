package dev.copra.web.internal;

import dev.copra.platform.AssetSource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files that the loader fetched before the game started. */
public final class FetchedAssets implements AssetSource {
    private final Page page;

    public FetchedAssets(Page page) {
        this.page = page;
    }

    @Override
    public byte @Nullable [] read(String path) {
        Page.Asset asset = page.asset(path);
        return asset == null ? null : asset.copyBytes().copyToJavaArray();
    }

    @Override
    public boolean exists(String path) {
        return page.asset(path) != null;
    }

    @Override
    public List<String> places() {
        return List.of("the site's index, which lists what src/main/resources/assets held when the site was built");
    }

    @Override
    public @Nullable String findIgnoringCase(String path) {
        for (String other : page.assetPaths()) {
            if (other.equalsIgnoreCase(path) && !other.equals(path)) {
                return other;
            }
        }
        return null;
    }
}
