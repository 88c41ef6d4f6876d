package dev.copra.android.check;

/**
 * One place in a method that names something. A method is written {@code java.lang.String.indexOf(I)I}.
 *
 * @param used a class, a field or a method
 * @param file the source file within its package's folder, or empty for generated code
 * @param line 0 if there is none
 */
public record Use(String used, String method, String file, int line) {
    Use of(String other) {
        return new Use(other, method, file, line);
    }
}
