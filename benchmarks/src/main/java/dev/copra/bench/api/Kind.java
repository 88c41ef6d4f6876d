package dev.copra.bench.api;

import java.util.Locale;

/** What a scenario's game does. */
public enum Kind {
    STATIC("nothing changes"),
    MOVING("the game sets every sprite's position"),
    UPDATE("four kinds of sprite each move themselves"),
    SPARSE("every hundredth sprite moves"),
    SHUFFLED("moving, drawn in an order other than that of creation"),
    ACTIONS("every sprite runs an endless sequence of actions"),
    MIXED("moving, with eight textures in turn"),
    HIERARCHY("groups of 100 sprites rotate"),
    CHURN("2% of the sprites are replaced each frame"),
    ZSORT("10% of the sprites get a new z each frame"),
    GAME_MIX("nested groups, anchors, fades, blinking, labels, two blend modes and churn"),
    LABELS("every label gets new text"),
    WORLD("a scrolling world, of which 2% is on screen"),
    PARTICLES("one emitter keeps them all alive, as they fly, shrink and fade"),
    STACK("boxes stacked in pyramids, which never sleep, on copra-physics and on Box2D"),
    SHEET("an atlas of this many frames is read from disk; its picture stays loaded"),
    TILES("a scrolling tile map; the raw loop is libGDX's cached renderer"),
    TOUCH("a tap on one of the sprites, which all listen; nothing is drawn"),
    TOUCH_MISS("a tap that misses every sprite; nothing is drawn");

    private final String summary;

    Kind(String summary) {
        this.summary = summary;
    }

    public String summary() {
        return summary;
    }

    /** Returns the start of its scenarios' names. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Tells whether a step is a tap rather than a frame. */
    public boolean isTouch() {
        return this == TOUCH || this == TOUCH_MISS;
    }

    /** Tells whether it is also written as a bare loop, with no scene graph. */
    public boolean hasRawLoop() {
        return this == STATIC
                || this == MOVING
                || this == MIXED
                || this == ACTIONS
                || this == HIERARCHY
                || this == TILES;
    }
}
