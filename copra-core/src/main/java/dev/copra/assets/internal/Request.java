package dev.copra.assets.internal;

import dev.copra.assets.internal.formats.Origin;

/** A file that has been found, and what to make of it. */
record Request(Location location, Recipe<?, ?> recipe) {
    Key key() {
        return new Key(recipe.identity(), location.path(), location.scale());
    }

    Origin origin() {
        return new Origin(location.path(), recipe.kind());
    }

    /** What makes two requests the same asset. */
    record Key(Object type, String path, float scale) {}
}
