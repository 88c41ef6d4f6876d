package dev.copra.checks.web;

import java.io.File;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Gives each test a new {@link Tab} in one headless Chromium, which lasts for the whole run. */
final class Chromium implements ParameterResolver {
    private static final ExtensionContext.Namespace NAMESPACE = ExtensionContext.Namespace.create(Chromium.class);

    /** It warns that it has no typed bindings for this browser's DevTools, which these tests do not use. */
    private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

    private record Running(ChromeDriver driver) implements AutoCloseable {
        @Override
        public void close() {
            driver.quit();
        }
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == Tab.class;
    }

    @Override
    public Tab resolveParameter(ParameterContext parameter, ExtensionContext context) {
        Running browser =
                context.getRoot().getStore(NAMESPACE).computeIfAbsent(Running.class, key -> start(), Running.class);
        return context.getStore(NAMESPACE).computeIfAbsent(Tab.class, key -> new Tab(browser.driver()), Tab.class);
    }

    private static Running start() {
        SELENIUM_LOG.setLevel(Level.SEVERE);
        var options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments(
                        "--headless",
                        "--use-angle=swiftshader",
                        "--enable-unsafe-swiftshader",
                        "--autoplay-policy=document-user-activation-required",
                        "--mute-audio",
                        "--disable-dev-shm-usage",
                        // The browser talks to the tests' own servers and to nothing else.
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                        "--no-proxy-server",
                        "--disable-background-networking",
                        "--disable-quic",
                        "--disable-component-update",
                        "--disable-sync",
                        "--no-first-run");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox"); // Chromium refuses to start as root with its sandbox.
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL"));
        var service = new ChromeDriverService.Builder()
                .usingDriverExecutable(onPath("chromedriver"))
                .build();
        return new Running(new ChromeDriver(service, options));
    }

    private static File onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new AssertionError(program
                        + " is not on the PATH. Install Debian's chromium and chromium-driver, as scripts/test does."));
    }
}
