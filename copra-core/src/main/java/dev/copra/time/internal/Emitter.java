package dev.copra.time.internal;

import dev.copra.math.internal.GameThread;
import dev.copra.time.Handle;
import dev.copra.time.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The sending end of a {@link Signal}. */
public final class Emitter implements Signal {
    private final GameThread thread;

    /** Replaced rather than edited, so that listeners can connect and cancel during {@link #emit}. */
    private List<Connection> connections = List.of();

    public Emitter(GameThread thread) {
        this.thread = thread;
    }

    @Override
    public Handle connect(Runnable listener) {
        thread.check();
        Connection connection = new Connection(Objects.requireNonNull(listener, "listener"));
        connections = new ArrayList<>(connections);
        connections.add(connection);
        return connection;
    }

    public void emit() {
        List<Connection> current = connections;
        for (int i = 0; i < current.size(); i++) {
            Runnable listener = current.get(i).listener;
            if (listener != null) {
                listener.run();
            }
        }
    }

    public void disconnectAll() {
        for (Connection connection : connections) {
            connection.listener = null;
        }
        connections = List.of();
    }

    private final class Connection implements Handle {
        private @Nullable Runnable listener;

        Connection(Runnable listener) {
            this.listener = listener;
        }

        @Override
        public void cancel() {
            thread.check();
            listener = null;
            connections = new ArrayList<>(connections);
            connections.remove(this);
        }

        @Override
        public boolean isActive() {
            return listener != null;
        }
    }
}
