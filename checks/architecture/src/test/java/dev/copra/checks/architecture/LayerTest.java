package dev.copra.checks.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class LayerTest {
    /** Lowest first. A package may use its own layer and those below. */
    private static final List<Set<String>> LAYERS = List.of(
            Set.of("math"),
            Set.of("time"),
            Set.of("input"),
            Set.of("platform"),
            Set.of("assets"),
            Set.of("graphics", "audio", "saves"),
            Set.of("particles", "text"),
            Set.of("scene"),
            Set.of("actions", "effects", "gestures", "nodes", "sheets", "translations"),
            Set.of("transitions"),
            Set.of("app"),
            Set.of("replay"),
            Set.of("tiled", "physics", "ui"),
            Set.of("gl"),
            Set.of("inspector"),
            Set.of("desktop"),
            Set.of("testkit"));

    @Test
    void noPackageUsesAHigherLayer() {
        List<String> upward = EngineClasses.ALL.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> EngineClasses.contains(use.getTargetClass()))
                .filter(use -> layerOf(use.getTargetClass()) > layerOf(use.getOriginClass()))
                .map(Dependency::getDescription)
                .toList();

        assertThat(upward).isEmpty();
    }

    @Test
    void everyLayerIsInUse() {
        assertThat(EngineClasses.ALL.stream().map(EngineClasses::subjectOf).distinct())
                .containsExactlyInAnyOrderElementsOf(
                        LAYERS.stream().flatMap(Set::stream).toList());
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.copra.(*)..").should().beFreeOfCycles().check(EngineClasses.ALL);
    }

    @Test
    void theRendererNeverSeesTheSceneTree() {
        noClasses()
                .that()
                .resideInAPackage("dev.copra.gl..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "dev.copra.scene..",
                        "dev.copra.actions..",
                        "dev.copra.effects..",
                        "dev.copra.nodes..",
                        "dev.copra.transitions..",
                        "dev.copra.app..")
                .check(EngineClasses.ALL);
    }

    private static int layerOf(JavaClass type) {
        for (int layer = 0; layer < LAYERS.size(); layer++) {
            if (LAYERS.get(layer).contains(EngineClasses.subjectOf(type))) {
                return layer;
            }
        }
        throw new AssertionError(type.getPackageName() + " has no layer. Give it one in LayerTest.");
    }
}
