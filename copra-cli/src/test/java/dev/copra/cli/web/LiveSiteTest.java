package dev.copra.cli.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class LiveSiteTest {
    private final Map<String, byte[]> site = Map.of(Site.PAGE, "<body>the game</body>".getBytes(UTF_8));

    @Test
    void thePageKnowsItsOwnBuildFromTheNextAndMessagesStayOutOfIt() {
        Map<String, byte[]> first = new LiveSite(site).saying("Game.java:3: <b> expected");
        String page = new String(first.get(Site.PAGE), UTF_8);
        String[] news = newsOf(first);

        assertThat(news[1]).isEqualTo("Game.java:3: <b> expected");
        assertThat(page)
                .startsWith("<body>the game<script>")
                .contains(news[0], LiveSite.NEWS)
                .doesNotContain("<b>", newsOf(new LiveSite(site).saying(""))[0]);
    }

    private static String[] newsOf(Map<String, byte[]> files) {
        return new String(files.get(LiveSite.NEWS), UTF_8).split("\n", 2);
    }
}
