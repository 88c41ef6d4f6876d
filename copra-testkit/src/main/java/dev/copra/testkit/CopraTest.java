package dev.copra.testkit;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Gives each test of a class a fresh {@link TestGame}, as a parameter of the test and of its {@code BeforeEach} and
 * {@code AfterEach} methods, and closes it afterwards.
 */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith(CopraExtension.class)
public @interface CopraTest {}
