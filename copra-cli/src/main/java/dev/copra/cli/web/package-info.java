/** Packages a game as a static site, and serves one to this machine. */
@NullMarked
package dev.copra.cli.web;

import org.jspecify.annotations.NullMarked;
