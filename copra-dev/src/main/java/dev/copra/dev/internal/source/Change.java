package dev.copra.dev.internal.source;

import java.util.Set;

/** News of a project's files. {@code since} is when the edit was first noticed, by {@link System#nanoTime}. */
public sealed interface Change {
    /** Assets have been written, added or removed. The paths are those that a game would load. */
    record Assets(Set<String> paths, long since) implements Change {}

    /** The code compiles. Unless it {@code differs} from the last that did, the game need not start again. */
    record Code(Classes classes, boolean differs, long since) implements Change {}

    record BrokenCode(Problem problem) implements Change {}

    /** The pom has been edited, which takes a new process. */
    record Build() implements Change {}
}
