package dev.copra.checks.architecture;

import static com.tngtech.archunit.core.domain.JavaModifier.FINAL;
import static com.tngtech.archunit.core.domain.JavaModifier.PROTECTED;
import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static com.tngtech.archunit.core.domain.JavaModifier.SYNTHETIC;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaType;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a game can see is promised for good, so it must not drag anything else into the promise. */
class PublicApiTest {
    private final Map<String, Boolean> exported = new HashMap<>();

    @Test
    void noInternalPackageIsExportedToEveryone() {
        assertThat(api().map(JavaClass::getPackageName).distinct())
                .contains("dev.copra.math", "dev.copra.scene", "dev.copra.desktop", "dev.copra.testkit")
                .noneMatch(name -> name.contains(".internal"));
    }

    @Test
    void signaturesNameOnlyTheApiAndTheJdk() {
        List<String> leaks = new ArrayList<>();
        api().forEach(type -> {
            Stream.of(type.getSuperclass().stream(), type.getInterfaces().stream(), type.getTypeParameters().stream())
                    .<JavaType>flatMap(types -> types)
                    .flatMap(part -> part.getAllInvolvedRawTypes().stream())
                    .filter(named -> !mayName(type, named))
                    .forEach(named -> leaks.add(type.getName() + " names " + named.getName()));
            type.getMembers().stream()
                    .filter(PublicApiTest::isVisible)
                    .forEach(member -> member.getAllInvolvedRawTypes().stream()
                            .filter(named -> !mayName(type, named))
                            .forEach(named -> leaks.add(member.getFullName() + " names " + named.getName())));
        });

        assertThat(leaks).isEmpty();
    }

    private Stream<JavaClass> api() {
        return EngineClasses.ALL.stream().filter(this::isApi);
    }

    private boolean mayName(JavaClass owner, JavaClass named) {
        if (EngineClasses.contains(named)) {
            return isApi(named);
        }
        // Being a JUnit extension is the test kit's purpose.
        boolean extendsJunit = EngineClasses.subjectOf(owner).equals("testkit")
                && named.getName().startsWith("org.junit.");
        return named.isPrimitive() || named.getName().startsWith("java.") || extendsJunit;
    }

    private boolean isApi(JavaClass type) {
        return type.getModifiers().contains(PUBLIC)
                && type.getEnclosingClass().map(this::isApi).orElse(true)
                && exported.computeIfAbsent(type.getPackageName(), name -> isExported(type));
    }

    /** Only a subclass sees a protected member, and a game cannot extend a final or sealed class. */
    private static boolean isVisible(JavaMember member) {
        JavaClass owner = member.getOwner();
        boolean extensible =
                !owner.getModifiers().contains(FINAL) && !owner.reflect().isSealed();
        return !member.getModifiers().contains(SYNTHETIC)
                && (member.getModifiers().contains(PUBLIC)
                        || (member.getModifiers().contains(PROTECTED) && extensible));
    }

    private static boolean isExported(JavaClass type) {
        String name = type.getPackageName();
        return ModuleFinder.of(locationOf(type)).findAll().stream()
                .map(module -> module.descriptor())
                .filter(module -> !module.isAutomatic())
                .findAny()
                .map(module -> exportsToEveryone(module, name))
                .orElse(!name.contains(".internal"));
    }

    private static boolean exportsToEveryone(ModuleDescriptor module, String name) {
        return module.exports().stream()
                .anyMatch(export -> !export.isQualified() && export.source().equals(name));
    }

    private static Path locationOf(JavaClass type) {
        try {
            return Path.of(type.reflect()
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new AssertionError(e);
        }
    }
}
