package dev.copra.checks.web;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A plain web host on loopback, with the site at a sub-path. It knows few file types, as many hosts do. */
final class StaticHost implements AutoCloseable {
    private static final String SUB_PATH = "/my games/v1/";

    private final Path site;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Map<String, HttpHandler> faults = new ConcurrentHashMap<>();
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private volatile String cacheControl = "no-store";

    StaticHost(Path site) {
        this.site = site;
        try {
            server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", this::answer);
        server.setExecutor(threads);
        server.start();
    }

    String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + SUB_PATH.replace(" ", "%20");
    }

    /** Lets browsers keep every file for a day without asking again, the page too. */
    void allowCaching() {
        cacheControl = "max-age=86400";
    }

    /** Answers otherwise for each path that matches a regular expression. */
    void intercept(String pattern, HttpHandler handler) {
        faults.put(pattern, handler);
    }

    void repair() {
        faults.clear();
    }

    List<String> requests() {
        return List.copyOf(requests);
    }

    void serve(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        Path file = site.resolve(path.replaceFirst("/$", "/index.html").replace(SUB_PATH, ""))
                .normalize();
        if (!file.startsWith(site) || !Files.isRegularFile(file)) {
            exchange.sendResponseHeaders(404, -1);
            return;
        }
        String name = file.toString();
        String type = name.endsWith(".html")
                ? "text/html"
                : name.endsWith(".js") ? "text/javascript" : "application/octet-stream";
        exchange.getResponseHeaders().set("Content-Type", type);
        exchange.getResponseHeaders().set("Cache-Control", cacheControl);
        exchange.sendResponseHeaders(200, Files.size(file));
        Files.copy(file, exchange.getResponseBody());
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            requests.add(path);
            faults.entrySet().stream()
                    .filter(fault -> path.matches(fault.getKey()))
                    .map(Map.Entry::getValue)
                    .findFirst()
                    .orElse(this::serve)
                    .handle(exchange);
        }
    }
}
