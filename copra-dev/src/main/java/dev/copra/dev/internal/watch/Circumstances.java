package dev.copra.dev.internal.watch;

import dev.copra.app.internal.RunningGame;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.PlatformEvent.Lifecycle;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** What the platform has said that is still true, for a version that was not there to hear it. */
final class Circumstances {
    private static final Set<Class<?>> LASTING = Set.of(
            PlatformEvent.Resize.class,
            PlatformEvent.SafeInsets.class,
            PlatformEvent.FullScreen.class,
            PlatformEvent.KeyLayout.class,
            PlatformEvent.AppleShortcuts.class,
            PlatformEvent.SystemLanguages.class,
            PlatformEvent.Clock.class);

    private final Map<Class<?>, PlatformEvent> latest = new LinkedHashMap<>();
    private final Map<Integer, PlatformEvent> pads = new LinkedHashMap<>();
    private Lifecycle focus = Lifecycle.FOCUS_GAINED;
    private Lifecycle presence = Lifecycle.FOREGROUND;

    void note(PlatformEvent event) {
        if (LASTING.contains(event.getClass())) {
            latest.put(event.getClass(), event);
        } else if (event instanceof PlatformEvent.PadAdded added) {
            pads.put(added.pad(), event);
        } else if (event instanceof PlatformEvent.PadRemoved removed) {
            pads.put(removed.pad(), event);
        } else if (event == Lifecycle.FOCUS_GAINED || event == Lifecycle.FOCUS_LOST) {
            focus = (Lifecycle) event;
        } else if (event == Lifecycle.FOREGROUND || event == Lifecycle.BACKGROUND) {
            presence = (Lifecycle) event;
        }
    }

    boolean isInBackground() {
        return presence == Lifecycle.BACKGROUND;
    }

    void tell(RunningGame game) {
        latest.values().forEach(game::post);
        pads.values().forEach(game::post);
        game.post(focus);
        game.post(presence);
    }
}
