package dev.copra.actions;

import dev.copra.math.Ease;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Run;
import dev.copra.time.internal.Activity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays a {@link Program}. The current step is unpacked into fields, so a frame within a step reads only this object and
 * its node. The fields are as narrow as they can be, because a game may hold a million of these.
 */
final class FlatRun extends Run {
    private static final byte SLIDE = 1;
    private static final byte TURN = 2;

    private final int[] words;
    private final @Nullable Object @Nullable [] extras;
    private final byte steps;

    /** How many laps are still to finish, or {@link Repeat#FOREVER}. */
    private int laps;

    /** Until the first step begins, the fields below describe a step that takes no time and changes nothing. */
    private byte step = -1;

    private byte changeCode = (byte) Change.NONE.ordinal();
    private boolean hasExtra;
    private byte shortcut;
    private float duration;
    private float startX;
    private float startY;
    private float endX;
    private float endY;
    private float shown;

    /** Seconds into the current step. It is just below 0 if the step before ended early, within the slack. */
    private double elapsed;

    FlatRun(Node target, Program program, int laps, boolean beginNow) {
        super(target);
        program.checkTarget(target);
        this.words = program.words;
        this.extras = program.extras;
        this.steps = program.steps;
        this.laps = laps;
        if (beginNow) {
            begin(0);
        }
    }

    @Override
    protected boolean advance(float seconds) {
        elapsed += seconds;
        if (Time.reached(elapsed, duration) && finishDueSteps()) {
            return true;
        }
        float time = elapsed > 0 ? (float) elapsed / duration : 0;
        // Sliding and turning are most of what runs, so they skip the general dispatch.
        if (shortcut == SLIDE) {
            Change.slide(target(), startX, startY, endX, endY, shown, time);
            shown = time;
        } else if (shortcut == TURN) {
            target().setRotation(Change.along(startX, endX, time));
        } else {
            show(time);
        }
        return false;
    }

    /** Reads the program back, since the descriptions have been let go. Of a repeat, it tells the laps that are left. */
    @Override
    protected Activity describe() {
        List<String> parts = new ArrayList<>();
        double lap = 0;
        double passed = Math.max(0, elapsed);
        for (int i = 0; i < steps; i++) {
            float seconds = Program.seconds(words, i);
            Change change = Program.change(Program.changeCode(words, steps, i));
            String part = Wording.change(change, seconds, Program.x(words, i), Program.y(words, i));
            Object extra = extras == null ? null : extras[i];
            parts.add(
                    extra instanceof Instant instant ? instant.describe() : extra == null ? part : Wording.eased(part));
            lap += seconds;
            passed += i < step ? seconds : 0;
        }
        String once = steps == 1 ? parts.get(0) : Wording.call("sequence", parts);
        return new Activity(laps == 1 ? once : Wording.repeated(once, laps), passed, lap);
    }

    /** Completes every step whose time is up, and tells whether the run is over. */
    private boolean finishDueSteps() {
        do {
            if (hasExtra && extra() instanceof Instant instant) {
                instant.perform(target());
            } else {
                show(1);
            }
            boolean lapEnded = step == steps - 1;
            if (!isActive() || (lapEnded && laps != Repeat.FOREVER && --laps == 0)) {
                return true;
            }
            elapsed -= duration;
            begin(lapEnded ? 0 : step + 1);
        } while (Time.reached(elapsed, duration));
        return false;
    }

    private void begin(int next) {
        step = (byte) next;
        changeCode = Program.changeCode(words, steps, next);
        hasExtra = extra() != null;
        duration = Program.seconds(words, next);
        Change change = Program.change(changeCode);
        startX = change.startX(target());
        startY = change.startY(target());
        endX = change.end(startX, Program.x(words, next));
        endY = change.end(startY, Program.y(words, next));
        shown = 0;
        shortcut = hasExtra ? 0 : shortcutFor(change);
    }

    private byte shortcutFor(Change change) {
        return switch (change) {
            case MOVE_BY, MOVE_TO -> SLIDE;
            case ROTATE_BY, ROTATE_TO -> startX == startY && endX == endY ? TURN : 0;
            default -> 0;
        };
    }

    private void show(float time) {
        float progress = hasExtra && extra() instanceof Ease ease ? ease.apply(time) : time;
        Program.change(changeCode).show(target(), startX, startY, endX, endY, shown, progress);
        shown = progress;
    }

    private @Nullable Object extra() {
        return extras == null ? null : extras[step];
    }
}
