package dev.copra.checks.soak;

import java.io.IOException;
import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;

/** Hides the assets of all samples but one. They share a class path here, and several have a "hero.png". */
final class SampleAssets extends ClassLoader {
    private final List<String> hidden;

    SampleAssets(Class<?> ofSample) {
        super(ofSample.getClassLoader());
        hidden = Guide.ofEachSample().stream()
                .map(guide -> homeOf(guide.application().getClass()))
                .filter(home -> !home.equals(homeOf(ofSample)))
                .toList();
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        List<URL> found = Collections.list(super.getResources(name));
        found.removeIf(url -> hidden.stream().anyMatch(url.toString()::contains));
        return Collections.enumeration(found);
    }

    /** Returns the URL of the folder or jar that a class is in. */
    private static String homeOf(Class<?> type) {
        return type.getProtectionDomain().getCodeSource().getLocation().toString();
    }
}
