package dev.copra.inspector.internal;

import dev.copra.scene.Node;
import dev.copra.scene.internal.Probe;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One draw call, as the renderer made it.
 *
 * @param target the texture that it drew into, or null for the screen
 * @param content what it drew, in words
 * @param reason why it could not be part of the call before, in words
 * @param cause leads to the node that brought the split about
 */
record DrawCall(
        int number,
        @Nullable String target,
        String content,
        String reason,
        Function<Probe.Owners, @Nullable Node> cause) {}
