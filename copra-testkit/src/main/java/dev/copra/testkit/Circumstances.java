package dev.copra.testkit;

import dev.copra.desktop.internal.LwjglGl;
import dev.copra.gl.internal.Gl;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.SilentAudio;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The machine that a test has set up, which lasts from one start of a game to the next. */
final class Circumstances {
    final TestSaves saves = new TestSaves();
    final List<Path> assetFolders = new ArrayList<>();
    final Set<String> unreadable = new HashSet<>();
    List<Path> systemFonts = List.of();
    List<String> languages = List.of("en");
    PlatformEvent.@Nullable Resize screen;
    PlatformEvent.Clock clock = readingOf(OffsetDateTime.parse("2030-01-15T12:00Z"));
    AudioDevice speaker = new SilentAudio();
    Supplier<Gl> realGl = LwjglGl::new;
    boolean browserLoading;
    boolean soundLocked;
    long seed;
    double frameSeconds = 1.0 / 60;
    long loadDelayNanos;

    static PlatformEvent.Clock readingOf(OffsetDateTime dateTime) {
        int minute = Math.toIntExact(Math.floorDiv(dateTime.toEpochSecond(), 60));
        return new PlatformEvent.Clock(minute, dateTime.getOffset().getTotalSeconds() / 60);
    }
}
