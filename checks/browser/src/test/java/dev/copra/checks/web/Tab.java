package dev.copra.checks.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Level;
import org.openqa.selenium.By;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** A browser tab. Its input is the browser's own, as if from a device. Positions are CSS pixels from the top left. */
final class Tab implements AutoCloseable {
    /** Only a hang takes this long. */
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final ChromeDriver driver;
    private final String home;
    private final String handle;
    private final List<StaticHost> hosts = new ArrayList<>();
    private final List<String> complaints = new ArrayList<>();

    Tab(ChromeDriver driver) {
        this.driver = driver;
        home = driver.getWindowHandle();
        handle = driver.switchTo().newWindow(WindowType.TAB).getWindowHandle();
        driver.manage().logs().get(LogType.BROWSER);
        resize(400, 300, 1);
    }

    // ---- Opening

    /** Serves a site at an origin that has nothing stored, until the tab closes. */
    StaticHost host(Path site) {
        var host = new StaticHost(site);
        hosts.add(host);
        devTools(
                "Storage.clearDataForOrigin",
                "origin",
                host.address().replaceFirst("(?<=\\d)/my.*", ""),
                "storageTypes",
                "all");
        return host;
    }

    /** Runs a script in each page from now on, before the page's own. */
    void inject(String script) {
        devTools("Page.addScriptToEvaluateOnNewDocument", "source", script);
    }

    void injectFile(String name) {
        try (InputStream in = Tab.class.getResourceAsStream("/" + name)) {
            inject(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Opens a site with seed 0 on the test's clock, and runs its first frame. The JavaScript build comes as a fallback. */
    StaticHost play(Path site, Code code) {
        StaticHost host = host(site);
        open(host, code, "seed=0");
        runFirstFrame();
        assertThat(eval("document.getElementById('copra').dataset.code")).isEqualTo(code.word());
        return host;
    }

    /** Opens a site on the test's clock. */
    void open(StaticHost host, Code code, String query) {
        injectFile("test-clock.js");
        // Only the tests of offline use need a second download of everything.
        inject("delete Navigator.prototype.serviceWorker;");
        if (code == Code.JS) {
            inject("WebAssembly.validate = () => false;");
        }
        open(host.address() + "?" + query);
    }

    /** Plays one of the samples that are built into the probe's site. */
    StaticHost playSample(String name, Code code) {
        inject("window.sample = '" + name + "';");
        return play(Sites.probe(), code);
    }

    void open(String address) {
        driver.get(address);
    }

    void reload() {
        driver.navigate().refresh();
    }

    void runFirstFrame() {
        await("testClock.isAwaited() || document.getElementById('copra').dataset.state === 'failed'");
        step(1, 0);
        assertThat(state()).as(this::shownText).isEqualTo("running");
    }

    // ---- Time and the page

    void step(int refreshes, double millis) {
        driver.executeScript("testClock.step(arguments[0], arguments[1])", refreshes, millis);
    }

    /** Returns an expression's value, or its promise's. */
    Object eval(String expression, Object... arguments) {
        return driver.executeScript("return " + expression, arguments);
    }

    void await(String condition) {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (!Boolean.TRUE.equals(eval(condition))) {
            if (Instant.now().isAfter(deadline)) {
                throw new AssertionError(
                        "Never true: " + condition + "\nThe page says: " + shownText() + "\n" + complaints());
            }
            LockSupport.parkNanos(20_000_000);
        }
    }

    void awaitState(String state) {
        await("document.getElementById('copra').dataset.state === '" + state + "'");
    }

    String state() {
        return (String) eval("document.getElementById('copra').dataset.state");
    }

    String shownText() {
        return driver.findElement(By.tagName("body")).getText();
    }

    /** Returns the warnings and errors in the console, but for the software renderer's remarks on its own speed. */
    List<String> complaints() {
        for (LogEntry entry : driver.manage().logs().get(LogType.BROWSER)) {
            if (entry.getLevel().intValue() > Level.INFO.intValue()
                    && !entry.getMessage().contains("Performance")) {
                complaints.add(entry.getMessage());
            }
        }
        return List.copyOf(complaints);
    }

    /** Returns what a player sees, once the browser has laid the page out. */
    Picture screenshot() {
        return Picture.decode(Base64.getDecoder().decode((String)
                devTools("Page.captureScreenshot", "optimizeForSpeed", true).get("data")));
    }

    // ---- The probe game

    /** Has the probe obey in the next frame, and runs that. */
    void command(String command, Object argument) {
        eval("probe(arguments[0], arguments[1])", command, String.valueOf(argument));
        step(1, 0);
    }

    /** Runs a frame, and returns what the probe has logged since the last call. */
    List<String> log() {
        step(1, 0);
        return logSoFar();
    }

    List<String> logSoFar() {
        return ((List<?>) eval("(window.probeLog ?? []).splice(0)"))
                .stream().map(String.class::cast).toList();
    }

    // ---- The device

    void resize(int width, int height, double density) {
        devTools(
                "Emulation.setDeviceMetricsOverride",
                "width",
                width,
                "height",
                height,
                "deviceScaleFactor",
                density,
                "mobile",
                false);
    }

    /** Waits until the page's observers have heard of the layout as it is now. */
    void awaitLayout() {
        eval("new Promise(done => new ResizeObserver(() => setTimeout(done)).observe(document.body))");
    }

    void click(int x, int y) {
        mouse("mousePressed", "left", 1, x, y);
        mouse("mouseReleased", "left", 0, x, y);
    }

    void clickButton() {
        driver.findElement(By.tagName("button")).click();
    }

    void mouse(String type, String button, int heldButtons, int x, int y) {
        devTools(
                "Input.dispatchMouseEvent",
                "type",
                type,
                "button",
                button,
                "buttons",
                heldButtons,
                "x",
                x,
                "y",
                y,
                "clickCount",
                1);
    }

    /** Takes an id, an x and a y for each finger. */
    void touch(String type, int... fingers) {
        List<Map<String, Integer>> points = new ArrayList<>();
        for (int i = 0; i < fingers.length; i += 3) {
            points.add(Map.of("id", fingers[i], "x", fingers[i + 1], "y", fingers[i + 2]));
        }
        devTools("Input.dispatchTouchEvent", "type", type, "touchPoints", points);
    }

    /** The modifiers are 1 for Alt, 2 for Control, 4 for Meta and 8 for Shift. */
    void key(String type, String code, String key, int modifiers) {
        devTools("Input.dispatchKeyEvent", "type", type, "code", code, "key", key, "modifiers", modifiers);
    }

    /** Hides the page by minimising its window, or shows it again. */
    void setHidden(boolean hidden) {
        Object window = devTools("Browser.getWindowForTarget").get("windowId");
        devTools(
                "Browser.setWindowBounds",
                "windowId",
                window,
                "bounds",
                Map.of("windowState", hidden ? "minimized" : "normal"));
        await("document.hidden === " + hidden);
    }

    /** Sends a DevTools command, with its parameters' names and values in turn. */
    Map<String, Object> devTools(String command, Object... parameters) {
        Map<String, Object> named = new HashMap<>();
        for (int i = 0; i < parameters.length; i += 2) {
            named.put((String) parameters[i], parameters[i + 1]);
        }
        return driver.executeCdpCommand(command, named);
    }

    @Override
    public void close() {
        try {
            driver.switchTo().window(handle);
            setHidden(false);
            driver.close();
            driver.switchTo().window(home);
        } finally {
            hosts.forEach(StaticHost::close);
        }
    }
}
