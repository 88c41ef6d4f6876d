/** The engine as a platform sees it. */
@NullMarked
package dev.copra.app.internal;

import org.jspecify.annotations.NullMarked;
