package dev.copra.platform.internal;

import java.util.TimeZone;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleToIntFunction;

/** Reads the system's clock for a platform, and posts {@link PlatformEvent.Clock}. One thread at a time may use it. */
public final class ClockWatch {
    private static final int MILLIS_PER_MINUTE = 60_000;

    private final DoubleSupplier epochMillis;
    private final DoubleToIntFunction offsetMinutesAt;
    private final Consumer<PlatformEvent> game;
    private int reportedMinute = Integer.MIN_VALUE;

    /** Times are {@code double}s because in JavaScript each {@code long} is an allocation. */
    public ClockWatch(DoubleSupplier epochMillis, DoubleToIntFunction offsetMinutesAt, Consumer<PlatformEvent> game) {
        this.epochMillis = epochMillis;
        this.offsetMinutesAt = offsetMinutesAt;
        this.game = game;
    }

    /** Watches Java's own clock and default zone. Not for a browser, where that would ship the zone rules. */
    public static ClockWatch ofJava(Consumer<PlatformEvent> game) {
        return new ClockWatch(
                System::currentTimeMillis,
                millis -> TimeZone.getDefault().getOffset((long) millis) / MILLIS_PER_MINUTE,
                game);
    }

    /** Posts the time if the minute is not the one last posted. Call it before each frame. */
    public void poll() {
        if (minuteNow() != reportedMinute) {
            report();
        }
    }

    /** Posts the time in any case. Call it before posting {@code FOREGROUND}, since the zone may have changed too. */
    public void report() {
        reportedMinute = minuteNow();
        int offset = offsetMinutesAt.applyAsInt((double) reportedMinute * MILLIS_PER_MINUTE);
        game.accept(new PlatformEvent.Clock(reportedMinute, offset));
    }

    private int minuteNow() {
        return (int) Math.floor(epochMillis.getAsDouble() / MILLIS_PER_MINUTE);
    }
}
