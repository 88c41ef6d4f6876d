package dev.copra.assets.internal;

import dev.copra.assets.AssetFile;
import dev.copra.assets.AssetReport;
import dev.copra.assets.AssetScope;
import dev.copra.assets.AssetType;
import dev.copra.assets.AssetVariant;
import dev.copra.assets.Assets;
import dev.copra.assets.Loading;
import dev.copra.assets.internal.images.ImageReader;
import dev.copra.math.internal.GameThread;
import dev.copra.math.internal.Require;
import dev.copra.platform.internal.AssetSource;
import dev.copra.platform.internal.ImageDecoder;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.Readings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The one way from a path to an asset, so that every kind of asset is found alike and fails in the same words. */
public final class AssetLoader implements Assets {
    final GameThread thread;
    final Executor workers;
    final AssetCache cache = new AssetCache(this);
    final Jobs jobs = new Jobs(this);
    Readings readings = (kind, measured) -> measured;

    /** The files that the game has read for itself, and not as an asset of some type. */
    final Set<String> openedPaths = new HashSet<>();

    private final Consumer<PlatformEvent> inbox;
    private final Consumer<String> warnings;
    private final Map<Class<?>, Object> services = new HashMap<>();
    private final Scope game = new Scope(this, "the game");
    private final List<Scope> scopes = new ArrayList<>();
    private final List<Batch> batches = new ArrayList<>();
    private final Set<String> absentPaths = new HashSet<>();
    private Locator locator;
    private Supplier<List<AssetScope>> sceneScopes = List::of;
    private @Nullable Scope runningScope;
    private volatile @Nullable String unfetchedGroup;

    /** Makes a loader for tools and tests, which cannot load in the background. */
    public AssetLoader(GameThread thread, AssetSource source, ImageDecoder images) {
        this(thread, source, images, work -> {}, event -> {}, warning -> {});
    }

    /** Makes a loader whose {@code workers} report through the {@code inbox}, which must lead to {@link #handle}. */
    public AssetLoader(
            GameThread thread,
            AssetSource source,
            ImageDecoder images,
            Executor workers,
            Consumer<PlatformEvent> inbox,
            Consumer<String> warnings) {
        this.thread = thread;
        this.locator = new Locator(source);
        this.workers = workers;
        this.inbox = inbox;
        this.warnings = warnings;
        provide(ImageReader.class, new ImageReader(images));
    }

    /** Lends a part of the game to the engine's own asset types. Call it before anything loads. */
    public <S> void provide(Class<S> type, S service) {
        services.put(type, service);
    }

    public void takeReadingsThrough(Readings other) {
        readings = other;
    }

    /** Says how to find the scopes of the scenes whose code may be loading. */
    public void findSceneScopesWith(Supplier<List<AssetScope>> finder) {
        sceneScopes = finder;
    }

    @Override
    public <T> T load(String path, AssetType<T> type) {
        if (runningScope != null) {
            return runningScope.load(path, type);
        }
        Entry entry = obtain(path, type);
        if (!leaveWithScenes(entry)) {
            game.holder.hold(entry);
        }
        return entry.value(type);
    }

    @Override
    public Loading loadInBackground() {
        return game.loadInBackground();
    }

    @Override
    public AssetScope gameScope() {
        return game;
    }

    @Override
    public AssetScope newScope(String name) {
        thread.check();
        Scope scope = new Scope(this, name);
        scopes.add(scope);
        return scope;
    }

    @Override
    public AssetReport report() {
        thread.check();
        return cache.report();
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
        if (locator.exists(path)) {
            return true;
        }
        String otherCase = absentPaths.add(path) ? locator.findIgnoringCase(path) : null;
        if (otherCase != null) {
            warnings.accept("The asset \"" + path + "\" does not exist. " + MissingAsset.caseAdvice(otherCase));
        }
        return false;
    }

    @Override
    public void setSearchPaths(List<String> folders) {
        relocate(locator.withSearchPaths(folders));
    }

    @Override
    public List<String> getSearchPaths() {
        return locator.searchPaths();
    }

    @Override
    public void setVariants(List<AssetVariant> variants, float pixelsPerUnit) {
        relocate(locator.withVariants(variants, Require.positive(pixelsPerUnit, "pixels per unit")));
    }

    @Override
    public float getContentScale() {
        return locator.variants().get(0).scale();
    }

    /** Takes note of a worker's event. It runs no game code and makes no GL call. */
    public void handle(PlatformEvent.Load event) {
        if (event instanceof PlatformEvent.LoadArrived arrival) {
            jobs.arrived(arrival);
        } else if (event instanceof PlatformEvent.LoadProgressed progress) {
            jobs.progressed(progress);
        }
    }

    /** Builds and uploads what has arrived, and calls the listeners of the loads that began before this call. */
    public void beginFrame() {
        int count = batches.size();
        jobs.advance();
        for (int i = 0; i < count; i++) {
            if (batches.get(i).isActive()) {
                batches.get(i).update();
            }
        }
        for (int i = count - 1; i >= 0; i--) {
            if (!batches.get(i).isActive()) {
                batches.remove(i);
            }
        }
    }

    /** Releases the assets that lost their last holder in this frame. */
    public void endFrame() {
        cache.releaseUnheld();
    }

    /** Cancels every load, and closes every scope but the game's, whose assets an application may have in its fields. */
    public void reset() {
        for (Scope scope : List.copyOf(scopes)) {
            scope.close();
        }
        forget(game);
    }

    /** Releases every asset of a game that has ended, where the devices will go on to serve another. */
    public void releaseAll() {
        reset();
        game.holder.dropAll();
        cache.releaseUnheld();
    }

    Locator locator() {
        return locator;
    }

    Entry obtain(String path, AssetType<?> type) {
        thread.check();
        return cache.obtain(path, Recipe.of(type), locator);
    }

    Loading startBatch(Scope scope) {
        Batch batch = new Batch(this, scope);
        batches.add(batch);
        return batch;
    }

    <T> T callIn(Scope scope, Supplier<T> code) {
        Scope outer = runningScope;
        runningScope = scope;
        try {
            return code.get();
        } finally {
            runningScope = outer;
        }
    }

    /** Cancels a scope's loads. */
    void forget(Scope scope) {
        scopes.remove(scope);
        for (Batch batch : batches) {
            if (batch.scope == scope) {
                batch.cancel();
            }
        }
    }

    void post(PlatformEvent event) {
        inbox.accept(event);
    }

    /** Notes why a read failed, since a type's reader may reword the exception on its way out. */
    void noteUnfetchedGroup(String group) {
        unfetchedGroup = group;
    }

    @Nullable
    String takeUnfetchedGroup() {
        String group = unfetchedGroup;
        unfetchedGroup = null;
        return group;
    }

    <S> S service(Class<S> type) {
        return type.cast(Objects.requireNonNull(services.get(type), "service"));
    }

    /** If a scene that may be loading holds an asset, has every such scene hold it, since any of them may show it. */
    private boolean leaveWithScenes(Entry entry) {
        List<AssetScope> candidates = sceneScopes.get();
        boolean held = false;
        for (int i = 0; i < candidates.size() && !held; i++) {
            held = entry.isHeldBy(((Scope) candidates.get(i)).holder);
        }
        for (int i = 0; i < candidates.size() && held; i++) {
            Holder scene = ((Scope) candidates.get(i)).holder;
            if (!entry.isHeldBy(scene)) {
                scene.hold(entry);
            }
        }
        return held;
    }

    private void relocate(Locator changed) {
        thread.check();
        locator = changed;
        cache.forgetPaths();
    }

    private OpenFile open(String path, String kind) {
        thread.check();
        Location location = locator.locate(path);
        openedPaths.add(location.path());
        return OpenFile.read(location, new Draft(this, locator, kind));
    }
}
