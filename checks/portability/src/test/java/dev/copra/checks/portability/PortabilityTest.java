package dev.copra.checks.portability;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PortabilityTest {
    /** One class from each portable module. The rest of the module is found beside it. */
    private static final List<String> MODULES = List.of(
            "dev.copra.math.Vec2",
            "dev.copra.gl.internal.GlRenderer",
            "dev.copra.tiled.TileMap",
            "dev.copra.physics.PhysicsWorld",
            "dev.copra.ui.Widget",
            "dev.copra.inspector.internal.Overlay",
            "dev.copra.samples.counting.Counting",
            "dev.copra.samples.flyer.Flyer",
            "dev.copra.samples.platformer.Platformer",
            "dev.copra.samples.shooter.Shooter",
            "dev.copra.samples.showcase.Showcase",
            "dev.copra.samples.stress.Stress",
            "dev.copra.samples.taskboard.Taskboard");

    private static final List<String> UNPORTABLE = List.of(Faults.class.getName());

    @Test
    void portableCodeCompilesForBrowsers() throws Exception {
        assertThat(BrowserCheck.problems(portableClasses())).isEmpty();
    }

    @Test
    void portableCodeStaysWithinAndroid8(@TempDir Path scratch) throws Exception {
        List<String> classes = portableClasses();
        // A browser gets only what is called of a library, but an APK may hold all of it.
        classes.addAll(ClassFiles.beside(Class.forName("org.dyn4j.world.World")));

        assertThat(ClassFiles.lackingOnAndroid(classes, scratch)).isEmpty();
    }

    @Test
    void theBrowserCheckFindsFaultsInUnusedCode() {
        assertThat(String.join("\n", BrowserCheck.problems(UNPORTABLE)))
                .contains(
                        "CompletableFuture was not found",
                        "BreakIterator was not found",
                        "Math.fma",
                        "Thread.getThreadGroup");
    }

    @Test
    void theAndroidCheckFindsNewerLibraryCalls(@TempDir Path scratch) throws Exception {
        assertThat(String.join("\n", ClassFiles.lackingOnAndroid(UNPORTABLE, scratch)))
                .contains("Path.of", "String.formatted", "Stream.toList");
    }

    private static List<String> portableClasses() throws Exception {
        List<String> classes = new ArrayList<>();
        for (String member : MODULES) {
            classes.addAll(ClassFiles.beside(Class.forName(member)));
        }
        classes.removeIf(name -> name.endsWith(".DesktopLauncher"));
        assertThat(classes).containsAll(MODULES);
        return classes;
    }
}
