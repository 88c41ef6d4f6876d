/** All that the harness and the contenders share. Every other class is loaded anew for each contender. */
@NullMarked
package dev.copra.bench.api;

import org.jspecify.annotations.NullMarked;
