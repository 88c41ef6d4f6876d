package dev.copra.bench;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.copra.bench.api.Contender;
import dev.copra.bench.api.Kind;
import dev.copra.bench.api.Scenario;
import java.util.List;

/**
 * Checks that all entrants draw the same picture after the same few steps. Later they would part: Copra carries the time
 * left over from one action into the next, and scene2d drops it.
 *
 * <p>The engines' fonts differ, so labels are hidden for the comparison and need only cover a similar area.
 */
final class PictureCheck {
    /** The share of lit pixels that may differ. An edge that falls on a pixel's centre can round either way. */
    private static final double MOST_DIFFERING = 0.02;

    private static final double MOST_TEXT_RATIO = 2;

    private static final double MOST_SPRAY_DIFFERENCE = 0.15;
    private static final int SPRAY_STEPS = 30;
    private static final float SPRAY_STEP_SECONDS = 0.05f;

    /** What an entrant drew, without its text, and the pixels that the text covered. */
    record Sample(Picture picture, int textPixels) {}

    private PictureCheck() {}

    static void run(Scenario scenario, List<Entrant> entrants, ObjectNode out) {
        if (scenario.kind() == Kind.PARTICLES) {
            compareSprays(scenario, out);
            return;
        }
        // A tap colours only the sprite that it hits, so it takes many for a wrong choice to show.
        int steps = scenario.kind().isTouch() ? 1_000 : Math.max(2, Math.min(20, 500_000 / scenario.size()));
        Sample copra = sample(Entrant.COPRA, scenario, steps);
        boolean same = true;
        for (Entrant entrant : entrants.subList(1, entrants.size())) {
            Sample other = sample(entrant, scenario, steps);
            out.put(
                    entrant.key("DifferingFraction"),
                    (double) copra.picture.differingPixels(other.picture) / Picture.PIXELS);
            same &= match(copra, other);
        }
        out.put("steps", steps);
        out.put("same", same);
    }

    /** The engines draw different random numbers, so their sprays need only light as many pixels, as brightly. */
    private static void compareSprays(Scenario scenario, ObjectNode out) {
        Picture copra = spray(Entrant.COPRA, scenario);
        Picture other = spray(Entrant.SCENE2D, scenario);
        boolean same = isNear(copra.litPixels(), other.litPixels());
        for (int channel = 0; channel < 3; channel++) {
            same &= isNear(copra.light(channel), other.light(channel));
        }
        out.put("steps", SPRAY_STEPS);
        out.put("same", same);
    }

    private static Picture spray(Entrant entrant, Scenario scenario) {
        try (var runner = new GlRunner(entrant, scenario)) {
            runner.time(SPRAY_STEPS, SPRAY_STEP_SECONDS);
            return runner.picture();
        }
    }

    private static boolean isNear(long first, long second) {
        return first > 0 && Math.abs(first - second) <= MOST_SPRAY_DIFFERENCE * first;
    }

    static boolean match(Sample first, Sample second) {
        int lit = first.picture.litPixels();
        return lit + first.textPixels > 0
                && first.picture.differingPixels(second.picture) <= MOST_DIFFERING * lit
                && first.textPixels <= MOST_TEXT_RATIO * second.textPixels
                && second.textPixels <= MOST_TEXT_RATIO * first.textPixels;
    }

    static Sample sample(Entrant entrant, Scenario scenario, int steps) {
        try (var runner = new GlRunner(entrant, scenario)) {
            runner.time(steps, Contender.FRAME_SECONDS);
            Picture whole = runner.picture();
            if (scenario.kind() != Kind.GAME_MIX && scenario.kind() != Kind.LABELS) {
                return new Sample(whole, 0);
            }
            runner.hideText();
            Picture bare = runner.picture();
            return new Sample(bare, bare.differingPixels(whole));
        }
    }
}
