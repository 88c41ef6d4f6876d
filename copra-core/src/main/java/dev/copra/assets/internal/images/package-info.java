/** Tells picture formats apart, checks their structure, and decodes those that not every platform can. */
@NullMarked
package dev.copra.assets.internal.images;

import org.jspecify.annotations.NullMarked;
