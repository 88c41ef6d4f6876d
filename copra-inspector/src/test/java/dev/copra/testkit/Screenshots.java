package dev.copra.testkit;

import dev.copra.platform.internal.Pixels;

/** Lends the test kit's picture assertions to tests that drive an engine of their own. */
public final class Screenshots {
    private Screenshots() {}

    public static Screenshot of(Pixels pixels) {
        return new Screenshot(pixels);
    }
}
