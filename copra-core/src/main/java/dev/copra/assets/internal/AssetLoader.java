package dev.copra.assets.internal;

import dev.copra.assets.AssetFile;
import dev.copra.assets.AssetType;
import dev.copra.assets.Assets;
import dev.copra.assets.internal.images.ImageReader;
import dev.copra.math.internal.GameThread;
import dev.copra.platform.AssetSource;
import dev.copra.platform.ImageDecoder;
import dev.copra.platform.Pixels;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The one way from a path to an asset, so that every kind of asset is found alike and fails in the same words. */
public final class AssetLoader implements Assets {
    private final GameThread thread;
    private final Map<Class<?>, Object> services = new HashMap<>();
    private final AssetCache cache = new AssetCache(this);
    private final Holder game = new Holder(cache, "the game", null);
    private final Locator locator;

    public AssetLoader(GameThread thread, AssetSource source, ImageDecoder images) {
        this.thread = thread;
        this.locator = new Locator(source);
        provide(ImageReader.class, new ImageReader(images));
    }

    /** Lends a part of the game to the engine's own asset types. Call it before anything loads. */
    public <S> void provide(Class<S> type, S service) {
        services.put(type, service);
    }

    @Override
    public <T> T load(String path, AssetType<T> type) {
        thread.check();
        return game.hold(cache.obtain(new Request(locator.locate(path), Recipe.of(type)), locator))
                .value(type);
    }

    @Override
    public AssetFile open(String path) {
        return open(path, "data");
    }

    @Override
    public byte[] bytes(String path) {
        return open(path, "a file").bytes();
    }

    @Override
    public String text(String path) {
        return open(path, "text").text();
    }

    @Override
    public boolean exists(String path) {
        thread.check();
        return locator.exists(path);
    }

    public Pixels pixels(String path) {
        return load(path, "a picture", (name, file) -> service(ImageReader.class).read(name, file).premultiply());
    }

    /** Reads and decodes a file, without caching it. {@code kind} completes "cannot be read as". */
    public <T> T load(String path, String kind, Decoder<T> decoder) {
        OpenFile file = open(path, kind);
        try {
            return decoder.decode(file.path(), file.bytes());
        } catch (IOException e) {
            throw file.error(e);
        }
    }

    /** Releases the assets that lost their last holder in this frame. */
    public void endFrame() {
        cache.releaseUnheld();
    }

    <S> S service(Class<S> type) {
        return type.cast(Objects.requireNonNull(services.get(type), "service"));
    }

    private OpenFile open(String path, String kind) {
        thread.check();
        return OpenFile.read(locator.locate(path), new Draft(this, locator, kind));
    }

    /** Makes something of a file's content. */
    public interface Decoder<T> {
        /** Fails with the cause and the remedy as its message; the loader names the file. */
        T decode(String path, byte[] file) throws IOException;
    }
}
