/** The browser's side of each platform interface. Everything here runs on the page's one thread. */
@NullMarked
package dev.copra.web.internal;

import org.jspecify.annotations.NullMarked;
