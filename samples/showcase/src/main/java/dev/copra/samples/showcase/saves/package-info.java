/** Pages about saves and translations. */
@NullMarked
package dev.copra.samples.showcase.saves;

import org.jspecify.annotations.NullMarked;
