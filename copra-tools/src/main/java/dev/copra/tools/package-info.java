/** The asset commands. The copra command checks their options, and starts them in a JVM that has the engine. */
@NullMarked
package dev.copra.tools;

import org.jspecify.annotations.NullMarked;
