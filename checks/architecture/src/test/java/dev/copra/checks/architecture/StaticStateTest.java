package dev.copra.checks.architecture;

import static com.tngtech.archunit.core.domain.JavaModifier.FINAL;
import static com.tngtech.archunit.core.domain.JavaModifier.PRIVATE;
import static com.tngtech.archunit.core.domain.JavaModifier.STATIC;
import static com.tngtech.archunit.core.domain.JavaModifier.SYNTHETIC;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import java.nio.Buffer;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Engines share nothing, which is what lets tests run several in one JVM and a game restart cleanly. */
class StaticStateTest {
    private static final List<Class<?>> MUTABLE_TYPES =
            List.of(ThreadLocal.class, Appendable.class, Buffer.class, Random.class);

    @Test
    void theDirectorsThreadBindingIsTheOnlyStaticMutableState() {
        Stream<String> mutable = EngineClasses.ALL.stream()
                .flatMap(type -> type.getFields().stream())
                .filter(field -> field.getModifiers().contains(STATIC)
                        && !field.getModifiers().contains(SYNTHETIC))
                .filter(StaticStateTest::canChange)
                .map(JavaField::getFullName);

        assertThat(mutable).containsExactly("dev.copra.scene.Director.CURRENT");
    }

    private static boolean canChange(JavaField field) {
        JavaClass type = field.getRawType();
        if (!field.getModifiers().contains(FINAL)) {
            return true;
        }
        if (type.isArray()) {
            // A private array is taken to be a look-up table.
            return !field.getModifiers().contains(PRIVATE);
        }
        if (isContainer(type)) {
            return holdsAMutableContainer(field);
        }
        if (EngineClasses.contains(type)) {
            return type.getAllFields().stream()
                    .filter(part -> EngineClasses.contains(part.getOwner()))
                    .anyMatch(part -> !part.getModifiers().contains(FINAL));
        }
        return type.getPackageName().equals("java.util.concurrent.atomic")
                || MUTABLE_TYPES.stream().anyMatch(type::isAssignableTo);
    }

    private static boolean isContainer(JavaClass type) {
        return type.isAssignableTo(Collection.class) || type.isAssignableTo(Map.class);
    }

    /** The declared type cannot tell {@code List.of()} from {@code new ArrayList<>()}, but the value can. */
    private static boolean holdsAMutableContainer(JavaField field) {
        try {
            var reflected = field.reflect();
            reflected.setAccessible(true);
            return !reflected
                    .get(null)
                    .getClass()
                    .getName()
                    .matches("java\\.util\\.(ImmutableCollections\\$|Collections\\$(Unmodifiable|Empty)).*");
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }
}
