package dev.copra.checks.soak;

import dev.copra.app.Application;
import dev.copra.testkit.TestGame;
import java.util.Set;

/** The guide to a game that is in play from its first frame, and has nowhere else to go. */
record OneScreenGuide(Application application) implements Guide {
    private static final String PLAY = "play";

    @Override
    public Set<String> places() {
        return Set.of(PLAY);
    }

    @Override
    public String place(TestGame game) {
        return PLAY;
    }
}
