package dev.copra.checks.soak;

import dev.copra.gl.internal.Gl;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Follows the objects that are made and deleted through a {@link Gl}. It knows calls by name, so it misses no new kind. */
final class GlCensus {
    private static final String CREATE = "create";
    private static final String DELETE = "delete";

    private final Map<String, Set<Object>> liveByKind = new TreeMap<>();
    private final Map<Method, Call> calls = new HashMap<>();

    private interface Call {
        @Nullable
        Object make(Object[] arguments) throws ReflectiveOperationException;
    }

    /** Every call goes on to the driver, except the draw calls that come while {@code drawing} is false. */
    GlCensus(Gl driver, BooleanSupplier drawing) {
        for (Method method : Gl.class.getMethods()) {
            method.setAccessible(true); // Saves a look at the stack in every call.
            calls.put(method, watched(method.getName(), arguments -> method.invoke(driver, arguments), drawing));
        }
    }

    /** Returns the GL to draw with. It throws at the deletion of an object that is not there. */
    Gl gl() {
        return (Gl) Proxy.newProxyInstance(
                Gl.class.getClassLoader(),
                new Class<?>[] {Gl.class},
                (proxy, method, arguments) ->
                        Objects.requireNonNull(calls.get(method)).make(arguments));
    }

    /** Returns names such as "Texture" and "VertexArray". */
    Set<String> kinds() {
        return liveByKind.keySet();
    }

    long count(String kind) {
        return Objects.requireNonNull(liveByKind.get(kind), kind).size();
    }

    void contextLost() {
        liveByKind.values().forEach(Set::clear);
    }

    private Call watched(String name, Call real, BooleanSupplier drawing) {
        if (name.startsWith(CREATE)) {
            return creating(live(name.substring(CREATE.length())), real);
        } else if (name.equals("attachStencil")) {
            return creating(live("Renderbuffer"), real);
        } else if (name.startsWith(DELETE)) {
            return deleting(live(name.substring(DELETE.length())), name, real);
        } else if (name.startsWith("draw")) {
            return arguments -> drawing.getAsBoolean() ? real.make(arguments) : null;
        }
        return real;
    }

    private Set<Object> live(String kind) {
        return liveByKind.computeIfAbsent(kind, key -> new HashSet<>());
    }

    private static Call creating(Set<Object> live, Call real) {
        return arguments -> {
            Object made = Objects.requireNonNull(real.make(arguments));
            live.add(made);
            return made;
        };
    }

    private static Call deleting(Set<Object> live, String name, Call real) {
        return arguments -> {
            if (!live.remove(arguments[0])) {
                throw new IllegalStateException(
                        name + " was given " + arguments[0] + ", which was deleted before or went with its context.");
            }
            return real.make(arguments);
        };
    }
}
