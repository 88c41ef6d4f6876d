package dev.copra.checks.android;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;

/** The flyer's APK and app bundle, built once for all the tests by the real command. */
public final class FlyerPackage {
    public static final Path CHECKOUT = Path.of(System.getProperty("copra.checkout"));

    /** Where the command keeps the tools and the parts of the package. */
    public static final Path WORK = CHECKOUT.resolve("samples/flyer/target/copra/work/android");

    private static final FutureTask<Path> BUILD = new FutureTask<>(FlyerPackage::build);

    private FlyerPackage() {}

    public static Path apk() {
        return folder().resolve("out dir/dev.copra.flyer.apk");
    }

    public static Path bundle() {
        return folder().resolve("out dir/dev.copra.flyer.aab");
    }

    /** Runs a program that must succeed, and returns what it printed. */
    public static String run(Object... command) {
        return run(Map.of(), command);
    }

    private static String run(Map<String, String> variables, Object... command) {
        List<String> words = Stream.of(command).map(String::valueOf).toList();
        ProcessBuilder builder = new ProcessBuilder(words).redirectErrorStream(true);
        builder.environment().putAll(variables);
        try {
            Process process = builder.start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(process.waitFor()).as("%s%n%s", words, output).isZero();
            return output;
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(words.get(0) + " did not run. scripts/test installs what the tests need.", e);
        }
    }

    /** A build that fails is not tried again, but fails every test that needs it. */
    private static Path folder() {
        BUILD.run();
        try {
            return BUILD.get();
        } catch (ExecutionException | InterruptedException e) {
            throw new IllegalStateException("The flyer's APK was not built.", e);
        }
    }

    private static Path build() throws IOException {
        Path folder = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "flyer");
        // An empty folder stands in for the user's SDK, keys and fallback repository.
        Map<String, String> variables = Map.of(
                "ANDROID_HOME", folder.toString(),
                "ANDROID_USER_HOME", folder.resolve("keys").toString(),
                "COPRA_GOOGLE_REPOSITORY", folder.toUri().toString(),
                "MAVEN_OPTS", System.getenv().getOrDefault("MAVEN_OPTS", "") + " -XX:TieredStopAtLevel=1");
        Path out = folder.resolve("out dir");
        run(variables, CHECKOUT.resolve("copra"), "build", "flyer", "--target", "android", "--bundle", "--out", out);
        return folder;
    }
}
