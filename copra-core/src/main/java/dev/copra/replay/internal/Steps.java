package dev.copra.replay.internal;

import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.Readings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a recording's steps in order. Its fields describe the one last read. */
final class Steps {
    /** Far more than an inbox brings in a frame, and few enough that a forged file cannot fill the heap. */
    private static final int MAX_ITEMS = 1 << 20;

    enum Kind {
        FRAME,
        EVENTS,
        REDRAW
    }

    record Reading(Readings.Kind kind, long value) {}

    final List<PlatformEvent> events = new ArrayList<>();
    final List<Reading> readings = new ArrayList<>();
    final List<Answer> answers = new ArrayList<>();
    /** The checksum of each asset that the recorded run had read by now. */
    final Map<String, Integer> assets = new LinkedHashMap<>();

    Kind kind = Kind.EVENTS;
    /** The time of the latest frame, from 0 at the first. */
    long nanos;

    long interval;
    boolean drew;
    boolean hashed;
    int hash;

    private final ByteReader in;
    private boolean over;

    Steps(ByteReader in) {
        this.in = in;
    }

    /** Returns false at the end. */
    boolean next() {
        events.clear();
        readings.clear();
        answers.clear();
        for (int items = 0; !over; items++) {
            if (items > MAX_ITEMS || assets.size() > MAX_ITEMS) {
                throw in.damaged("one step holds more than the limit of " + MAX_ITEMS + " items");
            }
            int tag = in.getByte();
            switch (tag) {
                case Format.END_OF_STEPS -> over = true;
                case Format.READING -> readings.add(new Reading(in.getName(Readings.Kind.values()), in.getNumber()));
                case Format.ANSWER ->
                    answers.add(new Answer(in.getName(Answer.Kind.values()), in.getWord(), in.getBlock()));
                case Format.ASSET -> assets.put(in.getText(), in.getFixed());
                case Format.EVENTS_STEP, Format.REDRAW_STEP -> {
                    kind = tag == Format.EVENTS_STEP ? Kind.EVENTS : Kind.REDRAW;
                    return true;
                }
                default -> {
                    if ((tag & ~Format.ALL_FLAGS) == Format.FRAME_STEP) {
                        readFrame(tag);
                        return true;
                    }
                    events.add(EventCodec.read(tag, in));
                }
            }
        }
        return false;
    }

    /** Takes an answer out of this step, or returns null if there is no such. */
    @Nullable
    Answer takeAnswer(Answer.Kind wanted, String subject) {
        for (int i = 0; i < answers.size(); i++) {
            if (answers.get(i).kind() == wanted && answers.get(i).subject().equals(subject)) {
                return answers.remove(i);
            }
        }
        return null;
    }

    long takeReading(Readings.Kind wanted, long otherwise) {
        for (int i = 0; i < readings.size(); i++) {
            if (readings.get(i).kind() == wanted) {
                return readings.remove(i).value();
            }
        }
        return otherwise;
    }

    private void readFrame(int flags) {
        kind = Kind.FRAME;
        drew = (flags & Format.DREW) != 0;
        hashed = (flags & Format.HASHED) != 0;
        if ((flags & Format.NEW_INTERVAL) != 0) {
            interval += in.getNumber();
        }
        if ((flags & Format.NEW_HASH) != 0) {
            hash = in.getFixed();
        }
        nanos += interval;
    }
}
