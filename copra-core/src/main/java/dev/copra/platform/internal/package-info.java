/** What a platform gives the engine. Only Copra's own platform modules use this package. */
@NullMarked
package dev.copra.platform.internal;

import org.jspecify.annotations.NullMarked;
