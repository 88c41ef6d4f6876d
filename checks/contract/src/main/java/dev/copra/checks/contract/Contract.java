package dev.copra.checks.contract;

import dev.copra.gl.internal.Gl;
import dev.copra.platform.internal.Platform;
import java.util.ArrayList;
import java.util.List;

/**
 * The suite. A platform ships this module's assets as it would a game's, and calls {@link #failures} on its game thread.
 * A platform whose sound can be recorded also goes through {@link SoundCheck#all}.
 */
public final class Contract {
    /** The least width and height, in pixels, of the framebuffer that must be bound. It needs a stencil. */
    public static final int SURFACE_SIZE = 16;

    private Contract() {}

    /** Returns the checks, to be run in order. {@code gl} is current, and no renderer is using it. */
    public static List<Check> checks(Platform platform, Gl gl) {
        List<Check> checks = new ArrayList<>();
        checks.addAll(new AssetContract(platform.assets()).checks());
        checks.addAll(new ImageContract(platform.assets(), platform.images()).checks());
        checks.addAll(new FontContract(platform.assets(), platform.fonts()).checks());
        checks.addAll(new SaveContract(platform.saves()).checks());
        checks.addAll(new OrderContract(platform).checks());
        checks.addAll(new GlContract(gl).checks());
        checks.addAll(new SheetContract(platform, gl).checks());
        checks.addAll(new DepthContract(platform, gl).checks());
        checks.addAll(new GameContract(platform, gl).checks());
        checks.addAll(new SectionContract(platform, gl).checks());
        checks.addAll(new PhysicsContract(platform).checks());
        checks.addAll(new MapContract(platform, gl).checks());
        return checks;
    }

    /** Runs every check, and returns a line for each that failed. */
    public static List<String> failures(Platform platform, Gl gl) {
        List<String> failures = new ArrayList<>();
        for (Check check : checks(platform, gl)) {
            String failure = check.run();
            if (failure != null) {
                failures.add(failure);
            }
        }
        return failures;
    }
}
