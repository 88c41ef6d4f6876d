/** The gallery around the pages. Each topic has a package of its own, in which every page is an ordinary scene. */
@NullMarked
package dev.copra.samples.showcase;

import org.jspecify.annotations.NullMarked;
