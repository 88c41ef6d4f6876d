/** Turns a game's classes into WebAssembly and JavaScript. It is a tool, and no part of the API. */
@NullMarked
package dev.copra.web.compiler;

import org.jspecify.annotations.NullMarked;
