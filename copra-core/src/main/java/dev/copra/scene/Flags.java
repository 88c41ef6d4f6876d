package dev.copra.scene;

/** The bits of a node's state. They share one int because a scene may hold a million nodes. */
final class Flags {
    // Which of the rarely used values in NodeExtras apply.
    static final int OWN_SIZE = 1;
    static final int OWN_ANCHOR = 1 << 1;
    static final int IGNORES_ANCHOR = 1 << 2;
    static final int SKEWED = 1 << 3;
    static final int SPLIT_ROTATION = 1 << 4;
    static final int NORMALIZED = 1 << 5;
    static final int HOLDS_NORMALIZED = 1 << 6;

    static final int HIDDEN = 1 << 7;
    static final int CASCADES_COLOR = 1 << 8;
    static final int CASCADES_OPACITY = 1 << 9;
    static final int FLIPPED_X = 1 << 10;
    static final int FLIPPED_Y = 1 << 11;

    /** Has records in the display list. */
    static final int STAGED = 1 << 12;

    /** Has a group in the display list for its children. */
    static final int GROUPED = 1 << 13;

    /** Has a global z other than 0. */
    static final int LIFTED = 1 << 14;

    static final int RUNNING = 1 << 15;

    /** Inside its own onEnter, so new children wait their turn. */
    static final int ENTERING = 1 << 16;

    /** Has had onEnterTransitionDidFinish. */
    static final int SETTLED = 1 << 17;

    /** Has had onExitTransitionDidStart. */
    static final int LEAVING = 1 << 18;

    /** Still has its parent, but only until its exit hooks return. */
    static final int REMOVING = 1 << 19;

    static final int PAUSED = 1 << 20;
    static final int TREE_PAUSED = 1 << 21;

    /** This node or one above it is TREE_PAUSED. Kept up to date only while running. */
    static final int FROZEN = 1 << 22;

    /** On the way to a listener's node, while listeners are being sorted. */
    static final int MARKED = 1 << 23;

    /** Inside its own onEnterTransitionDidFinish, so new children wait their turn. */
    static final int SETTLING = 1 << 24;

    /** A sprite whose frame was turned or trimmed by a packer. */
    static final int PACKED = 1 << 25;

    /** This node or one above it is set to real time. Kept up to date only while running. */
    static final int REAL_TIME = 1 << 26;

    /** Is drawn through a clip, a shader, an effect or a camera, or is a mask's stencil. */
    static final int WRAPPED = 1 << 27;

    /** The game has set the anchor point, so a sprite no longer takes it from its frame. */
    static final int CHOSEN_ANCHOR = 1 << 28;

    /** The top bits hold a BlendMode's ordinal. */
    static final int BLEND_SHIFT = 29;

    private Flags() {}
}
