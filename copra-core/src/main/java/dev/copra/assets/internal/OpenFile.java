package dev.copra.assets.internal;

import dev.copra.assets.AssetException;
import dev.copra.assets.AssetFile;
import dev.copra.assets.AssetType;
import dev.copra.assets.DataValue;
import dev.copra.assets.XmlElement;
import dev.copra.assets.internal.formats.BinaryPlistParser;
import dev.copra.assets.internal.formats.Document;
import dev.copra.assets.internal.formats.JsonParser;
import dev.copra.assets.internal.formats.Origin;
import dev.copra.assets.internal.formats.TextDecoder;
import dev.copra.assets.internal.formats.XmlParser;
import dev.copra.assets.internal.formats.XmlPlistParser;
import dev.copra.math.internal.Limit;
import dev.copra.platform.internal.FileContent;
import dev.copra.platform.internal.LegacyText;
import dev.copra.platform.internal.NotFetchedException;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A file's content, and its way to the files around it. One thread uses it at a time. */
public final class OpenFile implements AssetFile {
    private final Origin origin;
    private final Location location;
    private final byte[] bytes;
    private final @Nullable Draft draft;
    private @Nullable Document document;

    private OpenFile(Origin origin, Location location, byte[] bytes, @Nullable Draft draft) {
        this.origin = origin;
        this.location = location;
        this.bytes = bytes;
        this.draft = draft;
    }

    public static AssetFile standalone(String name, byte[] bytes) {
        return new OpenFile(new Origin(name, "data"), new Location(name, name, "", 1), bytes, null);
    }

    static OpenFile read(Location location, Draft draft) {
        Origin origin = new Origin(location.path(), draft.kind);
        byte[] bytes;
        try {
            bytes = draft.locator.source().read(location.path());
            FileContent.checkSize(bytes == null ? 0 : bytes.length);
        } catch (IOException e) {
            if (e instanceof NotFetchedException unfetched) {
                draft.loader.noteUnfetchedGroup(unfetched.group());
            }
            throw origin.error(String.valueOf(e.getMessage()), e);
        } catch (OutOfMemoryError e) {
            throw origin.outOfMemory(e);
        }
        if (bytes == null) {
            throw new MissingAsset(draft.locator.source(), location.path(), null, List.of(location)).toException();
        }
        draft.files.add(location.path());
        return new OpenFile(origin, location, bytes, draft);
    }

    /** Returns the part of the game that was given to {@link AssetLoader#provide}, for the engine's own types. */
    public static <S> S service(AssetFile file, Class<S> type) {
        return ((OpenFile) file).draft().loader.service(type);
    }

    /** Returns a way to read the same file again, which does not keep its content in memory. */
    public static Supplier<AssetFile> again(AssetFile file) {
        Location location = ((OpenFile) file).location;
        Draft first = ((OpenFile) file).draft();
        AssetLoader loader = first.loader;
        Locator locator = first.locator;
        String kind = first.kind;
        return () -> read(location, new Draft(loader, locator, kind));
    }

    /** Returns what drops the asset being built from the cache, with all that depends on it, whoever holds them. */
    public static Runnable eviction(AssetFile file) {
        return ((OpenFile) file).draft().entry()::evict;
    }

    /** Gives the asset being built a way to send so many bytes to the GPU ahead, which returns 0 when it is done. */
    public static void onUpload(AssetFile file, LongUnaryOperator upload) {
        ((OpenFile) file).draft().entry().onUpload(upload);
    }

    @Override
    public String path() {
        return location.path();
    }

    @Override
    public String extension() {
        String name = AssetPath.nameOf(location.path());
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    @Override
    public float scale() {
        return location.scale();
    }

    @Override
    public byte[] bytes() {
        return bytes;
    }

    @Override
    public String text() {
        return withinMemory(() -> document().text());
    }

    @Override
    public String text(String fallbackEncoding) {
        return withinMemory(() -> decode(fallbackEncoding).text());
    }

    @Override
    public char firstCharacter() {
        return TextDecoder.firstCharacter(bytes);
    }

    @Override
    public XmlElement xml() {
        return withinMemory(() -> XmlParser.parse(document()));
    }

    @Override
    public DataValue json() {
        return withinMemory(() -> JsonParser.parse(document()));
    }

    @Override
    public DataValue plist() {
        return withinMemory(() -> BinaryPlistParser.recognizes(bytes)
                ? BinaryPlistParser.parse(origin, bytes)
                : XmlPlistParser.parse(document()));
    }

    @Override
    public boolean exists(String reference) {
        return draft != null && draft.locator.find(reference, location) != null;
    }

    @Override
    public AssetFile open(String reference) {
        OpenFile part = read(locate(reference), draft());
        if (!draft().allowsPart(part.bytes.length)) {
            throw error("with \"" + part.path() + "\" it passes " + Limit.PARTS + ". Split it up.");
        }
        return part;
    }

    @Override
    public void prefetch(String reference, AssetType<?> type) {
        Location found = draft == null ? null : draft.locator.find(reference, location);
        if (found != null) {
            draft().prefetches.add(new Request(found, Recipe.of(type)));
        }
    }

    @Override
    public <T> T load(String reference, AssetType<T> type) {
        Location found = locate(reference);
        return draft().entry()
                .dependOn(new Request(found, Recipe.of(type)), draft().locator)
                .value(type);
    }

    @Override
    public void onRelease(Runnable action) {
        draft().entry().onRelease(action);
    }

    @Override
    public void countMemory(long count) {
        if (draft != null) {
            draft.countMemory(count);
        }
    }

    @Override
    public AssetException error(String cause) {
        return origin.error(cause);
    }

    @Override
    public AssetException error(int line, String cause) {
        return origin.errorOnLine(line, cause);
    }

    /** Names the file before the message of a failure. */
    public AssetException error(Exception failure) {
        return origin.error(failure.getMessage() == null ? failure.toString() : failure.getMessage(), failure);
    }

    /** Runs a step of reading. What it has allocated is garbage once it fails, so the game can go on. */
    public <R> R withinMemory(Supplier<R> step) {
        try {
            return step.get();
        } catch (OutOfMemoryError e) {
            document = null;
            throw origin.outOfMemory(e);
        }
    }

    private Location locate(String reference) {
        if (draft == null) {
            throw error("it refers to \"" + reference + "\", but is not among the game's assets.");
        }
        return draft.locator.locate(reference, location);
    }

    private Draft draft() {
        if (draft == null) {
            throw new IllegalStateException("\"" + path() + "\" is not being loaded as an asset. Use Assets.load.");
        }
        return draft;
    }

    private Document document() {
        if (document == null) {
            document = decode(null);
        }
        return document;
    }

    private Document decode(@Nullable String fallback) {
        LegacyText legacy =
                draft == null ? LegacyText.ofRuntime() : draft.locator.source().legacyText();
        return TextDecoder.decode(origin, bytes, legacy, fallback);
    }
}
