package dev.copra.cli.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/** One build of a site, whose page asks the server for news: it reloads for another build, and shows any message. */
final class LiveSite {
    static final String NEWS = "copra-watch.txt";

    private static final String SCRIPT = """
            <script>
            (() => {
              const panel = document.createElement('pre');
              panel.id = 'copra-watch';
              panel.hidden = true;
              panel.style.cssText = 'position:fixed;inset:auto 0 0;z-index:9;max-height:40%;margin:0;padding:12px;'
                  + 'overflow:auto;white-space:pre-wrap;user-select:text;color:#fff;background:#0d1117eb';
              document.body.append(panel);
              setInterval(async () => {
                const response = await fetch('$NEWS', {cache: 'no-store'}).catch(() => null);
                if (!response?.ok) return;
                const [build, ...message] = (await response.text()).split('\\n');
                if (build !== '$BUILD') location.reload();
                const text = message.join('\\n');
                if (panel.textContent !== text) panel.textContent = text;
                panel.hidden = !text;
              }, 500);
            })();
            </script>
            """;

    private final Map<String, byte[]> files;
    private final String id = UUID.randomUUID().toString();

    LiveSite(Map<String, byte[]> site) {
        files = new HashMap<>(site);
        String page = new String(Objects.requireNonNull(site.get(Site.PAGE)), UTF_8);
        int end = page.lastIndexOf("</body>");
        String script = SCRIPT.replace("$NEWS", NEWS).replace("$BUILD", id);
        files.put(Site.PAGE, (page.substring(0, end) + script + page.substring(end)).getBytes(UTF_8));
    }

    /** Returns the files to serve, with a message for the page to show, or an empty one. */
    Map<String, byte[]> saying(String message) {
        Map<String, byte[]> served = new HashMap<>(files);
        served.put(NEWS, (id + "\n" + message).getBytes(UTF_8));
        return served;
    }
}
