package dev.copra.assets.internal;

/** A file that has been found, and what to make of it. */
record Request(Location location, Recipe<?, ?> recipe) {
    Key key() {
        return new Key(recipe.identity(), location.path(), location.scale());
    }

    /** What makes two requests the same asset. */
    record Key(Object type, String path, float scale) {}
}
