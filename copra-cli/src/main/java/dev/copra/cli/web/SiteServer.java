package dev.copra.cli.web;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.copra.cli.RecordingFiles;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Serves a site to this machine alone. It answers from memory, so no request can reach a file on the disk. */
final class SiteServer implements AutoCloseable {
    static final String RECORDING = "game.replay";

    private static final byte[] LOOPBACK = {127, 0, 0, 1};

    /** A page elsewhere can point its own name at this machine, but its requests then carry that name. */
    private static final Pattern LOCAL_HOST = Pattern.compile("(?i)(127\\.0\\.0\\.1|localhost)(:\\d+)?");

    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "png", "image/png",
            "txt", "text/plain; charset=utf-8",
            "wasm", "application/wasm",
            "webmanifest", "application/manifest+json");

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private volatile Map<String, byte[]> files;
    private volatile @Nullable RecordingFiles recordings;

    /** Starts at once. Port 0 is any that is free. */
    SiteServer(Map<String, byte[]> files, int port) throws IOException {
        this.files = files;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(LOOPBACK), port), 0);
        server.createContext("/", this::answer);
        server.setExecutor(threads);
        server.start();
    }

    void replace(Map<String, byte[]> others) {
        files = others;
    }

    /** Takes what the page puts at {@link #RECORDING}. A browser lets no page of another origin do that unasked. */
    void keepRecordingsIn(RecordingFiles destination) {
        recordings = destination;
    }

    URI address() {
        InetSocketAddress bound = server.getAddress();
        return URI.create("http://" + bound.getAddress().getHostAddress() + ":" + bound.getPort() + "/");
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String host = exchange.getRequestHeaders().getFirst("Host");
            String method = exchange.getRequestMethod();
            String path = exchange.getRequestURI().getPath();
            String name = path.equals("/") ? Site.PAGE : path.substring(1);
            byte[] content = files.get(name);
            RecordingFiles destination = recordings;
            if (host == null || !LOCAL_HOST.matcher(host).matches()) {
                exchange.sendResponseHeaders(403, -1);
            } else if (destination != null && method.equals("PUT") && name.equals(RECORDING)) {
                exchange.sendResponseHeaders(keep(exchange.getRequestBody(), destination), -1);
            } else if (!method.equals("GET") && !method.equals("HEAD")) {
                exchange.getResponseHeaders().set("Allow", "GET, HEAD");
                exchange.sendResponseHeaders(405, -1);
            } else if (content == null) {
                exchange.sendResponseHeaders(404, -1);
            } else {
                String extension = name.substring(name.lastIndexOf('.') + 1);
                exchange.getResponseHeaders()
                        .set("Content-Type", TYPES.getOrDefault(extension, "application/octet-stream"));
                exchange.getResponseHeaders().set("Cache-Control", "no-cache");
                boolean hasBody = method.equals("GET") && content.length > 0;
                exchange.sendResponseHeaders(200, hasBody ? content.length : -1);
                if (hasBody) {
                    exchange.getResponseBody().write(content);
                }
            }
        }
    }

    /** Returns the status to answer with. */
    private static int keep(InputStream body, RecordingFiles destination) throws IOException {
        byte[] recording = body.readNBytes(RecordingFiles.MAX_BYTES + 1);
        if (recording.length > RecordingFiles.MAX_BYTES) {
            return 413;
        }
        destination.keep(recording);
        return 204;
    }
}
