package dev.copra.scene;

/**
 * Remembers what a transition changes about a scene, so as to undo that and no more. The scene runs meanwhile, and what
 * it does to itself, such as scrolling to its hero, must outlast the transition.
 */
final class BorrowedPose {
    private static final int VALUES = 8;

    private final Scene scene;
    private final float[] before = new float[VALUES];
    private final float[] now = new float[VALUES];
    private final boolean[] borrowed = new boolean[VALUES];
    private final float[] original = new float[VALUES];

    BorrowedPose(Scene scene) {
        this.scene = scene;
    }

    /** The transition's code is about to run. */
    void lend() {
        read(before);
    }

    /** The transition's code has returned. */
    void noteChanges() {
        read(now);
        for (int i = 0; i < VALUES; i++) {
            if (!borrowed[i] && now[i] != before[i]) {
                borrowed[i] = true;
                original[i] = before[i];
            }
        }
    }

    void restore() {
        read(now);
        for (int i = 0; i < VALUES; i++) {
            if (borrowed[i]) {
                now[i] = original[i];
            }
        }
        write(now);
    }

    private void read(float[] pose) {
        pose[0] = scene.getX();
        pose[1] = scene.getY();
        pose[2] = scene.getRotationSkewX();
        pose[3] = scene.getRotationSkewY();
        pose[4] = scene.getScaleX();
        pose[5] = scene.getScaleY();
        pose[6] = scene.getOpacity();
        pose[7] = scene.isVisible() ? 1 : 0;
    }

    private void write(float[] pose) {
        scene.setPosition(pose[0], pose[1]);
        scene.setRotationSkew(pose[2], pose[3]);
        scene.setScale(pose[4], pose[5]);
        scene.setOpacity((int) pose[6]);
        scene.setVisible(pose[7] != 0);
    }
}
