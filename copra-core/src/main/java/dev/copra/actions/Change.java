package dev.copra.actions;

import dev.copra.scene.Node;

/**
 * The maths of every action that takes one or two numbers of a node along a straight line. It keeps no state, so flat
 * runs and playback trees both use it.
 */
enum Change {
    NONE,
    MOVE_BY,
    MOVE_TO,
    ROTATE_BY,
    ROTATE_TO,
    SCALE_BY,
    SCALE_TO,
    SKEW_BY,
    SKEW_TO,
    FADE_TO;

    float startX(Node node) {
        return switch (this) {
            case NONE -> 0;
            case MOVE_BY, MOVE_TO -> node.getX();
            case ROTATE_BY -> node.getRotationSkewX();
            case ROTATE_TO -> node.getRotationSkewX() % 360;
            case SCALE_BY, SCALE_TO -> node.getScaleX();
            case SKEW_BY, SKEW_TO -> node.getSkewX();
            case FADE_TO -> node.getOpacity();
        };
    }

    float startY(Node node) {
        return switch (this) {
            case NONE, FADE_TO -> 0;
            case MOVE_BY, MOVE_TO -> node.getY();
            case ROTATE_BY -> node.getRotationSkewY();
            case ROTATE_TO -> node.getRotationSkewY() % 360;
            case SCALE_BY, SCALE_TO -> node.getScaleY();
            case SKEW_BY, SKEW_TO -> node.getSkewY();
        };
    }

    /** Returns where one axis ends, given where it starts and the action's argument. */
    float end(float start, float argument) {
        return switch (this) {
            case MOVE_BY, ROTATE_BY, SKEW_BY -> start + argument;
            case SCALE_BY -> start * argument;
            case ROTATE_TO, SKEW_TO -> nearestTurn(argument, start);
            case NONE, MOVE_TO, SCALE_TO, FADE_TO -> argument;
        };
    }

    /** Shows the state at {@code progress}, on a node that was last shown at {@code previous}. */
    void show(Node node, float startX, float startY, float endX, float endY, float previous, float progress) {
        float x = blend(startX, endX, progress);
        float y = blend(startY, endY, progress);
        switch (this) {
            case NONE -> {}
            case MOVE_BY, MOVE_TO -> move(node, blend(startX, endX, previous), blend(startY, endY, previous), x, y);
            case ROTATE_BY, ROTATE_TO -> node.setRotationSkew(x, y);
            case SCALE_BY, SCALE_TO -> node.setScale(x, y);
            case SKEW_BY, SKEW_TO -> node.setSkew(x, y);
            case FADE_TO -> node.setOpacity(channel(x));
        }
    }

    /** Like {@link #show} for a move that has yet to reach its end. */
    static void slide(Node node, float startX, float startY, float endX, float endY, float previous, float progress) {
        move(
                node,
                along(startX, endX, previous),
                along(startY, endY, previous),
                along(startX, endX, progress),
                along(startY, endY, progress));
    }

    /**
     * Takes a node from one point of its path to another. However far anything else has pushed it off the path is kept,
     * which is how moves stack. Left alone, it is exactly on the path, so rounding does not build up.
     */
    static void move(Node node, float previousX, float previousY, float x, float y) {
        node.setPosition(x + (node.getX() - previousX), y + (node.getY() - previousY));
    }

    /** Interpolates, and is exact at both ends. */
    static float blend(float start, float end, float progress) {
        return progress == 1 ? end : along(start, end, progress);
    }

    static float along(float start, float end, float progress) {
        return start + (end - start) * progress;
    }

    /** Clamps an opacity or a colour channel, which an overshooting ease takes out of range. */
    static int channel(float value) {
        return Math.max(0, Math.min((int) value, 255));
    }

    /** Adds whole turns to an angle until it is within half a turn of {@code start}. */
    private static float nearestTurn(float degrees, float start) {
        float distance = degrees - start;
        float turns = (float) Math.ceil((Math.abs(distance) - 180) / 360);
        return degrees - Math.signum(distance) * turns * 360;
    }
}
