package dev.copra.replay.internal;

import dev.copra.app.internal.Feed;
import dev.copra.platform.internal.NotFetchedException;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.time.internal.Inbox;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The platform that a game has during a replay. Events, storage and failures come from the recording, no worker runs, and
 * nothing reaches the real saves, the clipboard or the motors. After {@link #goLive} it passes everything on.
 */
final class ReplayPlatform implements Feed {
    private final Platform real;
    private final Steps step;
    private final boolean exact;
    private final ReplayedSaves saves;
    private final ReadAssets assets;
    private final List<Runnable> heldWork = new ArrayList<>();
    private volatile boolean live;

    /** Unless {@code exact}, the assets may have been mended since, so their recorded failures are left out. */
    ReplayPlatform(Platform real, Header header, Steps step, boolean exact) {
        this.real = real;
        this.step = step;
        this.exact = exact;
        saves = new ReplayedSaves(header.saves(), step);
        assets = new ReadAssets(real.assets()) {
            @Override
            public byte @Nullable [] read(String path) throws IOException {
                failAsRecorded(path);
                return super.read(path);
            }
        };
    }

    Platform platform() {
        var muffled = new Muffled(real, () -> live);
        Executor workers = work -> {
            if (live) {
                real.workers().execute(work);
            } else {
                heldWork.add(work);
            }
        };
        return new Platform(
                muffled.display(),
                assets,
                real.images(),
                real.fonts(),
                real.audio(),
                saves,
                muffled.hardware(),
                real.warnings(),
                workers,
                muffled.text());
    }

    ReplayedSaves saves() {
        return saves;
    }

    /** Lists the assets that both runs have read, and that are not the same. */
    List<String> changedAssets() {
        List<String> changed = new ArrayList<>();
        step.assets.forEach((path, recorded) -> {
            Integer now = assets.checksumOf(path);
            if (now != null && !now.equals(recorded)) {
                changed.add(path);
            }
        });
        return changed;
    }

    /** Starts the loads that were under way when the recording ended. Those that are over return at once. */
    void goLive(Consumer<PlatformEvent> inbox) {
        live = true;
        saves.goLive(real.saves());
        inbox.accept(new PlatformEvent.SoundLock(real.audio().isLocked()));
        heldWork.forEach(real.workers()::execute);
        heldWork.clear();
    }

    @Override
    public void deliver(Inbox<PlatformEvent> inbox, Consumer<PlatformEvent> handler) {
        if (live) {
            inbox.drain(handler);
            return;
        }
        inbox.clear();
        for (PlatformEvent event : step.events) {
            if (!exact && event instanceof PlatformEvent.LoadArrived arrival) {
                handler.accept(new PlatformEvent.LoadArrived(arrival.job(), null));
            } else {
                handler.accept(event);
            }
        }
    }

    @Override
    public long take(Kind kind, long measured) {
        return live ? measured : step.takeReading(kind, measured);
    }

    private void failAsRecorded(String path) throws IOException {
        if (live || !exact) {
            return;
        }
        Answer unfetched = step.takeAnswer(Answer.Kind.ASSET_NOT_FETCHED, path);
        if (unfetched != null) {
            throw new NotFetchedException(unfetched.text());
        }
        Answer unreadable = step.takeAnswer(Answer.Kind.ASSET_UNREADABLE, path);
        if (unreadable != null) {
            throw new IOException(unreadable.text());
        }
    }
}
