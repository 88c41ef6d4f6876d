package dev.copra.graphics.internal;

import dev.copra.assets.AssetException;
import dev.copra.assets.internal.images.ImageReader;
import dev.copra.graphics.Texture;
import dev.copra.graphics.Textures;
import dev.copra.math.internal.GameThread;
import dev.copra.platform.internal.Pixels;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Makes textures, and holds closed textures back until the frame that may still draw them is over. */
public final class TextureStore implements Textures {
    private final GameThread thread;
    private final Function<String, Texture> loader;
    private final Map<ManagedTexture, Runnable> evictions = new HashMap<>();
    private final List<ManagedTexture> retired = new ArrayList<>();
    private final ManagedTexture white;
    private boolean smoothByDefault = true;

    /** Makes a store whose {@code loader} loads the asset at a path as a {@link Texture#TYPE}. */
    public TextureStore(GameThread thread, Function<String, Texture> loader) {
        this.thread = thread;
        this.loader = loader;
        this.white = wrap("white", new Pixels(1, 1, new byte[] {-1, -1, -1, -1}));
    }

    @Override
    public Texture load(String path) {
        return loader.apply(path);
    }

    @Override
    public Texture create(String name, int width, int height, int[] argb) {
        thread.check();
        if (width < 1 || height < 1 || argb.length != (long) width * height) {
            throw new IllegalArgumentException("The texture \"" + name + "\" of " + width + "x" + height
                    + " needs one colour for each pixel, but got " + argb.length + ".");
        }
        byte[] rgba = new byte[argb.length * 4];
        for (int pixel = 0; pixel < argb.length; pixel++) {
            rgba[pixel * 4] = (byte) (argb[pixel] >> 16);
            rgba[pixel * 4 + 1] = (byte) (argb[pixel] >> 8);
            rgba[pixel * 4 + 2] = (byte) argb[pixel];
            rgba[pixel * 4 + 3] = (byte) (argb[pixel] >> 24);
        }
        return picture(name, Pixels.fromStraightAlpha(width, height, rgba));
    }

    @Override
    public Texture decode(String name, byte[] file) {
        thread.check();
        try {
            return picture(name, ImageReader.readInMemory(file).premultiply());
        } catch (IOException e) {
            throw new AssetException("\"" + name + "\" cannot be read as a picture: " + e.getMessage(), e);
        } catch (OutOfMemoryError e) {
            throw new AssetException("There is not enough memory for the picture \"" + name + "\". Scale it down.", e);
        }
    }

    @Override
    public Texture white() {
        return white;
    }

    /** Sets the filter that the game's pictures start with. Glyphs and the engine's other textures stay smooth. */
    public void setSmoothByDefault(boolean smooth) {
        smoothByDefault = smooth;
    }

    /** Makes a texture that stays backed by {@code pixels}. Report later painting to {@link ManagedTexture#rowsChanged}. */
    public ManagedTexture wrap(String name, Pixels pixels) {
        return new ManagedTexture(this, name, 1, pixels, () -> pixels);
    }

    /** Makes a clear texture for the renderer to draw into. Its size is in pixels. */
    public ManagedTexture blank(String name, float scale, int width, int height) {
        return new ManagedTexture(this, name, scale, width, height, () -> null);
    }

    /** Returns the textures that were loaded as assets and are still held, in no order. */
    public List<ManagedTexture> ofAssets() {
        return new ArrayList<>(evictions.keySet());
    }

    /** Releases the textures closed since the last call, handing each to {@code device} so that it frees its copy. */
    public void releaseRetired(Consumer<ManagedTexture> device) {
        for (int i = 0; i < retired.size(); i++) {
            retired.get(i).release();
            device.accept(retired.get(i));
        }
        retired.clear();
    }

    /** Makes the texture of an asset. If the game closes it, {@code eviction} takes that asset out of the cache. */
    ManagedTexture adopt(String name, float scale, Pixels pixels, Supplier<Pixels> source, Runnable eviction) {
        ManagedTexture texture = new ManagedTexture(this, name, scale, pixels, () -> source.get());
        texture.setSmooth(smoothByDefault);
        evictions.put(texture, eviction);
        return texture;
    }

    void retire(ManagedTexture texture) {
        thread.check();
        if (texture != white) {
            Runnable eviction = evictions.remove(texture);
            if (eviction != null) {
                eviction.run();
            }
            retired.add(texture);
        }
    }

    boolean belongsTo(GameThread game) {
        return game == thread;
    }

    void checkThread() {
        thread.check();
    }

    private Texture picture(String name, Pixels pixels) {
        Texture texture = wrap(name, pixels);
        texture.setSmooth(smoothByDefault);
        return texture;
    }
}
