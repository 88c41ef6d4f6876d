package dev.copra.samples.taskboard;

import dev.copra.math.Color;
import dev.copra.samples.taskboard.model.Feedback;
import dev.copra.samples.taskboard.model.Timing;

/** A colour that has a meaning. Words always say the same, so nothing depends on telling the colours apart. */
enum Tone {
    NEUTRAL(0x566079),
    INFO(0x4A47D1),
    GOOD(0x14744B),
    WARNING(0x945700),
    BAD(0xBE2A39);

    private final int rgb;

    Tone(int rgb) {
        this.rgb = rgb;
    }

    static Tone of(Timing timing) {
        return switch (timing) {
            case UPCOMING -> NEUTRAL;
            case SOON -> INFO;
            case TODAY, LATE -> WARNING;
            case OVERDUE -> BAD;
            case ON_TIME -> GOOD;
        };
    }

    static Tone of(Feedback.Outlook outlook) {
        return switch (outlook) {
            case ON_TRACK -> GOOD;
            case AT_RISK -> WARNING;
            case BLOCKED -> BAD;
        };
    }

    Color ink() {
        return Color.rgb(rgb);
    }

    /** Returns a pale background that the ink reads on. */
    Color wash() {
        return this == WARNING ? Color.rgb(0xFFEFCF) : Color.mix(ink(), Color.WHITE, 0.88f);
    }
}
