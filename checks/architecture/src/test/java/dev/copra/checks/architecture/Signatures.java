package dev.copra.checks.architecture;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.AnnotatedWildcardType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.TypeVariable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Writes types as source code does. The JDK's own {@code toString} differs between its versions. */
final class Signatures {
    private Signatures() {}

    static String of(AnnotatedType type) {
        String nullness = type.isAnnotationPresent(Nullable.class) ? "@Nullable " : "";
        if (type instanceof AnnotatedArrayType array) {
            return of(array.getAnnotatedGenericComponentType()) + (nullness.isEmpty() ? "" : " " + nullness) + "[]";
        } else if (type instanceof AnnotatedWildcardType wildcard) {
            AnnotatedType[] lower = wildcard.getAnnotatedLowerBounds();
            return lower.length > 0 ? "? super " + of(lower[0]) : "?" + bounds(wildcard.getAnnotatedUpperBounds());
        } else if (type instanceof AnnotatedParameterizedType generic) {
            var raw = (Class<?>) ((ParameterizedType) generic.getType()).getRawType();
            return nullness + nameOf(raw) + "<" + of(generic.getAnnotatedActualTypeArguments(), ", ") + ">";
        }
        return nullness
                + (type.getType() instanceof Class<?> plain
                        ? nameOf(plain)
                        : type.getType().getTypeName());
    }

    static String of(AnnotatedType[] types, String separator) {
        return Arrays.stream(types).map(Signatures::of).collect(joining(separator));
    }

    /** Returns declared type parameters in their brackets, or an empty text if there are none. */
    static String of(TypeVariable<?>[] parameters) {
        return parameters.length == 0
                ? ""
                : Arrays.stream(parameters)
                        .map(parameter -> parameter.getName() + bounds(parameter.getAnnotatedBounds()))
                        .collect(joining(", ", "<", ">"));
    }

    /** Leaves out the package of Copra's types, whose names are unique, and of those in {@code java.lang}. */
    static String nameOf(Class<?> type) {
        String home = type.getPackageName();
        boolean isFamiliar = !type.isPrimitive() && (home.startsWith("dev.copra.") || home.equals("java.lang"));
        return type.getCanonicalName().substring(isFamiliar ? home.length() + 1 : 0);
    }

    private static String bounds(AnnotatedType[] upper) {
        String bounds = of(upper, " & ");
        return bounds.isEmpty() || bounds.equals("Object") ? "" : " extends " + bounds;
    }
}
