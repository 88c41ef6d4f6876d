package dev.copra.graphics.internal;

import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.Texture;
import dev.copra.graphics.TextureWrap;
import dev.copra.math.internal.GameThread;
import dev.copra.platform.internal.Pixels;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A texture with all that a renderer needs to put it on the GPU, and to do so again after a lost context. */
public final class ManagedTexture implements Texture {
    private final TextureStore store;
    private final String name;
    private final float scale;
    private final int width;
    private final int height;
    private final SpriteFrame frame;
    private Supplier<@Nullable Pixels> source;
    private @Nullable Pixels decoded;
    private boolean smooth = true;
    private boolean mipmapped;
    private TextureWrap horizontalWrap = TextureWrap.CLAMP;
    private TextureWrap verticalWrap = TextureWrap.CLAMP;
    private boolean released;
    private int changedFrom;
    private int changedUntil;
    private int deviceHandle;
    private boolean mipmapsCurrent;

    /** Belongs to {@link Tickets}. */
    int ticketNumber;

    ManagedTexture(TextureStore store, String name, float scale, Pixels pixels, Supplier<@Nullable Pixels> source) {
        this(store, name, scale, pixels.width(), pixels.height(), source);
        this.decoded = pixels;
    }

    /** Makes a texture whose {@code source} gives its pixels whenever they are needed, or null for clear ones. */
    ManagedTexture(
            TextureStore store, String name, float scale, int width, int height, Supplier<@Nullable Pixels> source) {
        this.store = store;
        this.name = name;
        this.scale = scale;
        this.width = width;
        this.height = height;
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
    public float scale() {
        return scale;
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
    public void setMipmapped(boolean mipmapped) {
        store.checkThread();
        this.mipmapped = mipmapped;
    }

    @Override
    public boolean isMipmapped() {
        return mipmapped;
    }

    @Override
    public void setWrap(TextureWrap horizontal, TextureWrap vertical) {
        store.checkThread();
        horizontalWrap = Objects.requireNonNull(horizontal, "horizontal");
        verticalWrap = Objects.requireNonNull(vertical, "vertical");
    }

    @Override
    public TextureWrap getHorizontalWrap() {
        return horizontalWrap;
    }

    @Override
    public TextureWrap getVerticalWrap() {
        return verticalWrap;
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
                    + "\" is used after it was closed, or its last asset scope was. Remove the nodes that show it first,"
                    + " or load it into a scope that lasts as long as they do.");
        }
    }

    public boolean isReleased() {
        return released;
    }

    /** Sets what comes back after a lost context, for a texture that the renderer draws into. Null means clear. */
    public void restoreFrom(@Nullable Pixels copy) {
        source = () -> copy;
    }

    /** Shows from now on the picture of another texture of this size, which must not have been drawn. */
    public void takePictureOf(ManagedTexture other) {
        decoded = other.decoded;
        source = other.source;
        rowsChanged(0, height);
    }

    public boolean isOfSameGameAs(ManagedTexture other) {
        return store == other.store;
    }

    /** Notes that the GPU lacks rows {@code from} until {@code until}, as when the owner of the pixels paints them. */
    public void rowsChanged(int from, int until) {
        changedFrom = changedUntil == 0 ? from : Math.min(changedFrom, from);
        changedUntil = Math.max(changedUntil, until);
    }

    public int changedFrom() {
        return changedFrom;
    }

    /** Returns the end of the rows that the GPU lacks, or 0 if there are none. */
    public int changedUntil() {
        return changedUntil;
    }

    /**
     * Returns the pixels for an upload of the changed rows before {@code untilRow}, or null if they are all clear. A
     * decoded file is let go after its last row, and decoded again if ever needed.
     */
    public @Nullable Pixels takePixels(int untilRow) {
        Pixels pixels = decoded != null ? decoded : source.get();
        changedFrom = untilRow;
        changedUntil = untilRow < changedUntil ? changedUntil : 0;
        decoded = changedUntil > 0 ? pixels : null;
        mipmapsCurrent = false;
        return pixels;
    }

    /** Returns the renderer's number for this texture, or 0 before it has given one. */
    public int deviceHandle() {
        return deviceHandle;
    }

    public void setDeviceHandle(int deviceHandle) {
        this.deviceHandle = deviceHandle;
    }

    public boolean needsMipmaps() {
        return mipmapped && !mipmapsCurrent;
    }

    public void setMipmapsCurrent(boolean current) {
        mipmapsCurrent = current;
    }

    void release() {
        released = true;
        decoded = null;
        restoreFrom(null);
    }
}
