package dev.copra.checks.architecture;

import static java.util.Comparator.comparing;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists what a game's code can depend on in each type. A member is public unless it says protected. */
final class TypeListing {
    private static final int PROMISED_MODIFIERS =
            Modifier.PROTECTED | Modifier.ABSTRACT | Modifier.STATIC | Modifier.FINAL;
    private static final Set<String> OF_EVERY_RECORD = Set.of("equals", "hashCode", "toString");
    private static final Set<String> OF_EVERY_ENUM = Set.of("values", "valueOf");

    private TypeListing() {}

    static Listing of(List<? extends Class<?>> types) {
        Map<String, List<String>> sections = new LinkedHashMap<>();
        types.stream()
                .sorted(comparing(Class::getCanonicalName))
                .forEach(type -> sections.put(heading(type), members(type)));
        return new Listing(sections);
    }

    private static String heading(Class<?> type) {
        String name = type.getCanonicalName() + Signatures.of(type.getTypeParameters());
        if (type.isEnum()) {
            return "enum " + name;
        } else if (type.isAnnotation()) {
            return "@interface " + name;
        } else if (type.isRecord()) {
            return "record " + name;
        }
        String kind = type.isInterface() ? "interface " : modifiers(type.getModifiers()) + "class ";
        return (type.isSealed() ? "sealed " : "") + kind + name;
    }

    private static List<String> members(Class<?> type) {
        return Stream.of(
                        supertypes(type),
                        enumConstants(type),
                        recordComponents(type),
                        visible(type.getDeclaredFields(), TypeListing::field),
                        visible(type.getDeclaredConstructors(), TypeListing::constructor),
                        visible(type.getDeclaredMethods(), TypeListing::method))
                .flatMap(lines -> lines)
                .toList();
    }

    private static Stream<String> supertypes(Class<?> type) {
        if (type.isAnnotation()) {
            return Stream.empty();
        }
        boolean hasParent = !type.isInterface() && !type.isEnum() && !type.isRecord();
        return Stream.concat(
                hasParent && type.getSuperclass() != Object.class
                        ? Stream.of("extends " + Signatures.of(type.getAnnotatedSuperclass()))
                        : Stream.empty(),
                Arrays.stream(type.getAnnotatedInterfaces())
                        .map(parent -> (type.isInterface() ? "extends " : "implements ") + Signatures.of(parent))
                        .sorted());
    }

    /** Games store ordinals, so a constant's place is part of the promise. */
    private static Stream<String> enumConstants(Class<?> type) {
        return !type.isEnum()
                ? Stream.empty()
                : Arrays.stream(type.getEnumConstants())
                        .map(constant -> (Enum<?>) constant)
                        .map(constant -> constant.name() + " #" + constant.ordinal());
    }

    /** Their order gives the constructor's parameters their meaning. */
    private static Stream<String> recordComponents(Class<?> type) {
        RecordComponent[] parts = type.isRecord() ? type.getRecordComponents() : new RecordComponent[0];
        return IntStream.range(0, parts.length).mapToObj(place -> parts[place].getName() + " #" + place);
    }

    private static <M extends Member> Stream<String> visible(M[] members, Function<M, String> describe) {
        return Arrays.stream(members)
                .filter(member -> Api.isVisible(member) && !goesWithoutSaying(member))
                .sorted(comparing(M::getName).thenComparing(describe))
                .map(describe);
    }

    private static boolean goesWithoutSaying(Member member) {
        Class<?> owner = member.getDeclaringClass();
        if (member instanceof Method method) {
            return (owner.isEnum() && OF_EVERY_ENUM.contains(method.getName()) && isGenerated(method))
                    || (owner.isRecord() && OF_EVERY_RECORD.contains(method.getName()));
        }
        return member instanceof Field field && field.isEnumConstant();
    }

    private static boolean isGenerated(Method ofEnum) {
        Class<?>[] taken = ofEnum.getName().equals("values") ? new Class<?>[0] : new Class<?>[] {String.class};
        return Arrays.equals(ofEnum.getParameterTypes(), taken);
    }

    private static String field(Field field) {
        return modifiers(field.getModifiers()) + Signatures.of(field.getAnnotatedType()) + " " + field.getName()
                + constantValue(field);
    }

    /** A compiler copies such a value into the game. */
    private static String constantValue(Field field) {
        boolean isFixed = Modifier.isStatic(field.getModifiers()) && Modifier.isFinal(field.getModifiers());
        if (!isFixed || !(field.getType().isPrimitive() || field.getType() == String.class)) {
            return "";
        }
        try {
            field.setAccessible(true);
            Object value = field.get(null);
            if (value instanceof Float || value instanceof Double) {
                // Exact, where the digits that Float.toString chooses changed in JDK 19.
                return " = " + Double.toHexString(((Number) value).doubleValue());
            }
            return value instanceof String ? " = \"" + value + "\"" : " = " + value;
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }

    private static String constructor(Constructor<?> constructor) {
        return opening(constructor) + constructor.getDeclaringClass().getSimpleName() + closing(constructor);
    }

    private static String method(Method method) {
        String line = opening(method) + Signatures.of(method.getAnnotatedReturnType()) + " " + method.getName()
                + closing(method);
        return method.isDefault() || method.getDefaultValue() != null
                ? "default " + line.replaceFirst("^abstract ", "")
                : line;
    }

    private static String opening(Executable code) {
        String typeParameters = Signatures.of(code.getTypeParameters());
        return modifiers(code.getModifiers()) + (typeParameters.isEmpty() ? "" : typeParameters + " ");
    }

    private static String closing(Executable code) {
        String parameters = Signatures.of(code.getAnnotatedParameterTypes(), ", ");
        String thrown = Signatures.of(code.getAnnotatedExceptionTypes(), ", ");
        return "(" + (code.isVarArgs() ? parameters.replaceFirst("\\[]$", "...") : parameters) + ")"
                + (thrown.isEmpty() ? "" : " throws " + thrown);
    }

    private static String modifiers(int all) {
        String words = Modifier.toString(all & PROMISED_MODIFIERS);
        return words.isEmpty() ? "" : words + " ";
    }
}
