package dev.copra.checks.contract;

import dev.copra.platform.internal.AssetSource;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The few assertions that the suite needs. */
final class Expect {
    private Expect() {}

    static void that(boolean condition, String otherwise) {
        if (!condition) {
            throw new AssertionError(otherwise);
        }
    }

    static void near(String what, double actual, double expected, double tolerance) {
        that(
                Math.abs(actual - expected) <= tolerance,
                what + " is " + actual + ", not " + expected + " within " + tolerance);
    }

    static void bytes(String what, byte @Nullable [] actual, byte[] expected) {
        that(Arrays.equals(actual, expected), what + " is " + describe(actual) + ", not " + describe(expected));
    }

    /** Compares the first channels of one pixel among RGBA bytes. */
    static void pixel(String what, byte[] rgba, int index, int tolerance, int... channels) {
        for (int channel = 0; channel < channels.length; channel++) {
            near("RGBA".charAt(channel) + " of " + what, rgba[4 * index + channel] & 255, channels[channel], tolerance);
        }
    }

    /** Expects an IOException that gives a cause. */
    static void refusal(String what, Check.Body attempt) {
        try {
            attempt.run();
        } catch (IOException expected) {
            String cause = expected.getMessage();
            that(cause != null && !cause.isEmpty(), what + " was refused with no cause given");
            return;
        }
        throw new AssertionError(what + " was accepted");
    }

    static byte[] asset(AssetSource assets, String path) throws IOException {
        byte[] content = assets.read(path);
        if (content == null) {
            throw new AssertionError("the asset " + path + " is missing");
        }
        return content;
    }

    private static String describe(byte @Nullable [] content) {
        if (content == null) {
            return "absent";
        }
        return content.length <= 8
                ? Arrays.toString(content)
                : content.length + " bytes with the hash " + Arrays.hashCode(content);
    }
}
