package dev.copra.ui;

import java.util.Objects;

/** A place in {@link Anchors}: a corner, the middle of an edge, the centre, or a stretch along either axis. */
public record Anchor(Align horizontal, Align vertical) {
    public static final Anchor TOP_LEFT = new Anchor(Align.START, Align.START);
    public static final Anchor TOP = new Anchor(Align.CENTER, Align.START);
    public static final Anchor TOP_RIGHT = new Anchor(Align.END, Align.START);
    public static final Anchor LEFT = new Anchor(Align.START, Align.CENTER);
    public static final Anchor CENTER = new Anchor(Align.CENTER, Align.CENTER);
    public static final Anchor RIGHT = new Anchor(Align.END, Align.CENTER);
    public static final Anchor BOTTOM_LEFT = new Anchor(Align.START, Align.END);
    public static final Anchor BOTTOM = new Anchor(Align.CENTER, Align.END);
    public static final Anchor BOTTOM_RIGHT = new Anchor(Align.END, Align.END);
    public static final Anchor TOP_EDGE = new Anchor(Align.FILL, Align.START);
    public static final Anchor BOTTOM_EDGE = new Anchor(Align.FILL, Align.END);
    public static final Anchor LEFT_EDGE = new Anchor(Align.START, Align.FILL);
    public static final Anchor RIGHT_EDGE = new Anchor(Align.END, Align.FILL);
    public static final Anchor FILL = new Anchor(Align.FILL, Align.FILL);

    public Anchor {
        Objects.requireNonNull(horizontal, "horizontal");
        Objects.requireNonNull(vertical, "vertical");
    }
}
