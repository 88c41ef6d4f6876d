package dev.copra.checks.architecture;

import static com.tngtech.archunit.core.domain.JavaModifier.PRIVATE;
import static com.tngtech.archunit.core.domain.JavaModifier.PROTECTED;
import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaStaticInitializer;
import com.tngtech.archunit.core.domain.JavaType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** What a game can see is promised for good, so it must not drag anything else into the promise. */
class PublicApiTest {
    private final Api api = new Api();

    @Test
    void noInternalPackageIsExportedToEveryone() {
        assertThat(api.types().stream().map(JavaClass::getPackageName).distinct())
                .contains("dev.copra.math", "dev.copra.desktop", "dev.copra.android", "dev.copra.testkit")
                .noneMatch(name -> name.contains(".internal"));
    }

    /** A game can import every package with a star, and the listing can leave packages out of signatures. */
    @Test
    void noTwoTypesShareAName() {
        assertThat(api.types().stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName))
                .doesNotHaveDuplicates();
    }

    @Test
    void whatIsNotMarkedNullableIsNeverNull() {
        assertThat(api.types().stream().map(type -> type.reflect().getPackage()).distinct())
                .allMatch(exported -> exported.isAnnotationPresent(NullMarked.class));
    }

    @Test
    void signaturesNameOnlyTheApiAndTheJdk() {
        List<String> leaks = new ArrayList<>();
        api.types().forEach(type -> {
            Stream.of(type.getSuperclass().stream(), type.getInterfaces().stream(), type.getTypeParameters().stream())
                    .<JavaType>flatMap(types -> types)
                    .flatMap(part -> part.getAllInvolvedRawTypes().stream())
                    .filter(named -> !mayName(type, named))
                    .forEach(named -> leaks.add(type.getName() + " names " + named.getName()));
            type.getMembers().stream()
                    .filter(member -> !(member instanceof JavaStaticInitializer) && Api.isVisible(member.reflect()))
                    .forEach(member -> member.getAllInvolvedRawTypes().stream()
                            .filter(named -> !mayName(type, named))
                            .forEach(named -> leaks.add(member.getFullName() + " names " + named.getName())));
        });

        assertThat(leaks).isEmpty();
    }

    /** The web build renames package-private methods, and would part such a method from its override. */
    @Test
    void noPackagePrivateMethodIsOverriddenByAMoreVisibleOne() {
        Stream<String> widened = EngineClasses.ALL.stream()
                .filter(type -> !type.getPackageName().contains(".internal"))
                .flatMap(type -> type.getMethods().stream())
                .filter(method -> !isPackagePrivate(method) && overridesAPackagePrivateMethod(method))
                .map(JavaMethod::getFullName);

        assertThat(widened).isEmpty();
    }

    private static boolean overridesAPackagePrivateMethod(JavaMethod method) {
        return method.getOwner().getAllRawSuperclasses().stream()
                .filter(parent ->
                        parent.getPackageName().equals(method.getOwner().getPackageName()))
                .flatMap(parent -> parent.getMethods().stream())
                .anyMatch(inherited -> isPackagePrivate(inherited)
                        && inherited.getName().equals(method.getName())
                        && inherited.getDescriptor().equals(method.getDescriptor()));
    }

    private static boolean isPackagePrivate(JavaMethod method) {
        return Collections.disjoint(method.getModifiers(), Set.of(PUBLIC, PROTECTED, PRIVATE));
    }

    private boolean mayName(JavaClass owner, JavaClass named) {
        if (EngineClasses.contains(named)) {
            return api.contains(named);
        }
        // Being a JUnit extension is the test kit's purpose, and being an activity is the launcher's.
        String host = switch (EngineClasses.subjectOf(owner)) {
            case "testkit" -> "org.junit.";
            case "android" -> "android.";
            default -> "java.";
        };
        return named.isPrimitive()
                || named.getName().startsWith("java.")
                || named.getName().startsWith(host);
    }
}
