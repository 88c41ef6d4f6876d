package dev.copra.app;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that uses what a browser or Android may lack, and whose callers are ready for that. {@code copra build}
 * then reports nothing in it, in its lambdas, or in code that only it leads to.
 *
 * <p>In a browser the method's code is left out, and calling it throws a {@link LinkageError}. On Android it runs, and
 * throws a {@code LinkageError} on coming to something that the device lacks. Its parameters and result must be of types
 * that every platform has.
 *
 * <pre>{@code
 * @Unportable
 * static String loginName() {
 *     return ProcessHandle.current().info().user().orElse("Player");
 * }
 *
 * static String playerName() {
 *     try {
 *         return loginName();
 *     } catch (LinkageError notOnThisPlatform) {
 *         return "Player";
 *     }
 * }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME) // Android's tools drop the others before the check reads them.
@Target(ElementType.METHOD)
public @interface Unportable {}
