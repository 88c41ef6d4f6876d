package dev.copra.web.internal;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/**
 * Numbers WebGL's objects, as other GLs do. No number is used twice, so one from a lost context finds nothing, which WebGL
 * takes as null. The map is the browser's own, because a Java collection would wrap each object.
 */
final class GlNames {
    private final ObjectMap objects = newMap();
    private int lastName;

    int add(JSObject object) {
        objects.set(++lastName, object);
        return lastName;
    }

    JSObject get(int name) {
        return objects.get(name);
    }

    JSObject remove(int name) {
        JSObject object = objects.get(name);
        objects.delete(name);
        return object;
    }

    void clear() {
        objects.clear();
    }

    @JSBody(script = "return new Map();")
    private static native ObjectMap newMap();

    private interface ObjectMap extends JSObject {
        JSObject get(int name);

        void set(int name, JSObject object);

        void delete(int name);

        void clear();
    }
}
