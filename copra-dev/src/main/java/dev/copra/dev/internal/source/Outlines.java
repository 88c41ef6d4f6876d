package dev.copra.dev.internal.source;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Parameterizable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** Spells out all that other source files can see of each class compiled, with the constants that they would copy. */
final class Outlines extends AbstractProcessor {
    private final Map<String, String> byClass = new HashMap<>();

    /** Returns the outline of a file, given the names of its classes. */
    String of(Set<String> classes) {
        return classes.stream()
                .sorted()
                .map(name -> byClass.getOrDefault(name, ""))
                .collect(Collectors.joining());
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Set.of("*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latest();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        for (TypeElement type : ElementFilter.typesIn(round.getRootElements())) {
            var outline = new StringBuilder();
            append(type, outline);
            byClass.put(type.getQualifiedName().toString(), outline.toString());
        }
        return false;
    }

    private static void append(Element element, StringBuilder out) {
        if (element.getModifiers().contains(Modifier.PRIVATE)) {
            return;
        }
        out.append(List.of(
                element.getKind(),
                element.getModifiers(),
                element.getSimpleName(),
                element.asType(),
                element.getAnnotationMirrors()));
        if (element instanceof Parameterizable generic) {
            generic.getTypeParameters().forEach(parameter -> out.append(parameter.getBounds()));
        }
        if (element instanceof VariableElement field) {
            out.append(field.getConstantValue());
        } else if (element instanceof ExecutableElement method) {
            out.append(method.getThrownTypes()).append(method.isVarArgs()).append(method.getDefaultValue());
        } else if (element instanceof TypeElement type) {
            out.append(List.of(type.getSuperclass(), type.getInterfaces(), type.getPermittedSubclasses()));
            type.getEnclosedElements().forEach(member -> append(member, out));
        }
        out.append('\n');
    }
}
