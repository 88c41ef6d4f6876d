package dev.copra.checks.contract;

import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One promise of a platform. */
public final class Check {
    private final String name;
    private final Body body;

    Check(String name, Body body) {
        this.name = name;
        this.body = body;
    }

    public String name() {
        return name;
    }

    /** Returns the check's name and what went wrong, or null if the promise is kept. */
    public @Nullable String run() {
        try {
            body.run();
            return null;
        } catch (AssertionError broken) {
            // One with no message comes from an assert statement in the platform's own classes.
            return name + ": "
                    + (broken.getMessage() != null ? broken.getMessage() : Arrays.toString(broken.getStackTrace()));
        } catch (IOException | RuntimeException unexpected) {
            return name + ": threw " + unexpected;
        }
    }

    interface Body {
        void run() throws IOException;
    }
}
