package dev.copra.cli.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.cli.RecordingFiles;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SiteServerTest {
    @AutoClose
    private final SiteServer server =
            new SiteServer(Map.of("index.html", "page".getBytes(UTF_8), "files/a.wasm", "code".getBytes(UTF_8)), 0);

    SiteServerTest() throws IOException {}

    @Test
    void itServesTheSiteOnLoopback() throws IOException {
        assertThat(server.address()).hasHost("127.0.0.1");
        assertThat(ask("GET /?seed=1", "localhost"))
                .startsWith("HTTP/1.1 200")
                .contains("text/html")
                .endsWith("page");
        assertThat(ask("GET /files/a.wasm", "127.0.0.1:80"))
                .contains("application/wasm")
                .endsWith("code");
        assertThat(ask("HEAD /", "localhost")).startsWith("HTTP/1.1 200").endsWith("\r\n\r\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/pom.xml", "/../pom.xml", "/files/%2e%2e/%2e%2e/pom.xml", "/files/", "/%00"})
    void itServesNothingElse(String path) throws IOException {
        assertThat(ask("GET " + path, "localhost")).startsWith("HTTP/1.1 404");
    }

    @Test
    void itRefusesOtherNamesAndMethods() throws IOException {
        assertThat(ask("GET /", "localhost.invalid")).startsWith("HTTP/1.1 403");
        assertThat(ask("PUT /index.html", "localhost")).startsWith("HTTP/1.1 405");
    }

    @Test
    void itKeepsARecordingOnlyIfAskedToAndOnlyFromItsOwnName(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("my run.replay");
        assertThat(ask("PUT /game.replay", "localhost", "first")).startsWith("HTTP/1.1 405");

        server.keepRecordingsIn(new RecordingFiles(file, null));

        assertThat(ask("PUT /game.replay", "localhost", "second")).startsWith("HTTP/1.1 204");
        assertThat(ask("PUT /game.replay", "localhost.invalid", "third")).startsWith("HTTP/1.1 403");
        assertThat(ask("PUT /other.replay", "localhost", "fourth")).startsWith("HTTP/1.1 405");
        assertThat(file).hasContent("second");
        assertThat(folder.toFile().list()).hasSize(1);
    }

    private String ask(String request, String hostHeader) throws IOException {
        return ask(request, hostHeader, "");
    }

    /** An HTTP client would tidy the path and set the Host header itself. */
    private String ask(String request, String hostHeader, String body) throws IOException {
        try (var socket =
                new Socket(server.address().getHost(), server.address().getPort())) {
            socket.getOutputStream()
                    .write((request + " HTTP/1.1\r\nHost: " + hostHeader + "\r\nContent-Length: " + body.length()
                                    + "\r\nConnection: close\r\n\r\n" + body)
                            .getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
