package dev.copra.replay.internal;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * What the machine said to a game in one step, where a replay could not work it out.
 *
 * @param subject a path, a program's name, or the number of a call among the step's calls to the storage
 */
@SuppressWarnings("ArrayRecordComponent") // Answers are never compared.
record Answer(Kind kind, String subject, byte[] content) {
    /** The names are written into recordings, so they must not change. */
    enum Kind {
        /** The content is the cause. */
        STORAGE_FAILED,
        /** The content is the file of values that a Cocos2d-x program left. */
        USER_DEFAULT,
        /** The content is the cause. */
        ASSET_UNREADABLE,
        /** The content is the name of the group. */
        ASSET_NOT_FETCHED
    }

    static Answer of(Kind kind, String subject, @Nullable String text) {
        return new Answer(kind, subject, String.valueOf(text).getBytes(StandardCharsets.UTF_8));
    }

    String text() {
        return new String(content, StandardCharsets.UTF_8);
    }
}
