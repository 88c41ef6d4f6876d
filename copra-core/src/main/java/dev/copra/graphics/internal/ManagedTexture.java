package dev.copra.graphics.internal;

import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.Texture;
import dev.copra.math.internal.GameThread;
import dev.copra.platform.Pixels;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A texture with all that a renderer needs to put it on the GPU, and to do so again after a lost context. */
public final class ManagedTexture implements Texture {
    private final TextureStore store;
    private final String name;
    private final int width;
    private final int height;
    private final Supplier<Pixels> source;
    private final SpriteFrame frame;
    private @Nullable Pixels decoded;
    private boolean smooth = true;
    private boolean released;
    private int changedFrom;
    private int changedUntil;
    private int deviceHandle;

    /** Belongs to {@link Tickets}. */
    int ticketNumber;

    ManagedTexture(TextureStore store, String name, Pixels pixels, Supplier<Pixels> source) {
        this.store = store;
        this.name = name;
        this.width = pixels.width();
        this.height = pixels.height();
        this.decoded = pixels;
        this.source = source;
        this.frame = new SpriteFrame(this, 0, 0, width, height);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public SpriteFrame frame() {
        return frame;
    }

    @Override
    public void setSmooth(boolean smooth) {
        store.checkThread();
        this.smooth = smooth;
    }

    @Override
    public boolean isSmooth() {
        return smooth;
    }

    @Override
    public void close() {
        store.retire(this);
    }

    /** Fails if the texture belongs to another game than the one with this thread, or is no longer usable. */
    public void checkUsableOn(GameThread thread) {
        if (!store.belongsTo(thread)) {
            throw new IllegalArgumentException(
                    "The texture \"" + name + "\" belongs to another game. Load it again for this one.");
        }
        checkUsable();
    }

    /** Fails if the texture's memory has been given back. */
    public void checkUsable() {
        if (released) {
            throw new IllegalStateException("The texture \"" + name
                    + "\" is used after it was closed. Remove the nodes that show it first, or load it again.");
        }
    }

    /** Notes that the owner of the pixels has painted rows {@code from} until {@code until}. */
    public void rowsChanged(int from, int until) {
        changedFrom = changedUntil == 0 ? from : Math.min(changedFrom, from);
        changedUntil = Math.max(changedUntil, until);
    }

    public int changedFrom() {
        return changedFrom;
    }

    /** Returns the end of the rows painted since the last upload, or 0 if there are none. */
    public int changedUntil() {
        return changedUntil;
    }

    /** Returns the pixels for an upload. A decoded file is let go afterwards, and decoded again if ever needed. */
    public Pixels takePixels() {
        Pixels pixels = decoded != null ? decoded : source.get();
        decoded = null;
        changedUntil = 0;
        return pixels;
    }

    /** Returns the renderer's number for this texture, or 0 before it has given one. */
    public int deviceHandle() {
        return deviceHandle;
    }

    public void setDeviceHandle(int deviceHandle) {
        this.deviceHandle = deviceHandle;
    }

    void release() {
        released = true;
        decoded = null;
    }
}
