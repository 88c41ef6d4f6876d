package dev.copra.testkit;

import dev.copra.assets.AssetFile;
import dev.copra.platform.internal.AssetSource;
import dev.copra.platform.internal.ForwardingAssets;
import dev.copra.platform.internal.NotFetchedException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Withholds the files of each on-demand group until it has been downloaded, as a browser must. */
final class BrowserAssets extends ForwardingAssets {
    private static final String LIST = "on-demand.txt";

    private final Executor later;
    private final BooleanSupplier online;
    private final Map<String, String> groupOfFile = new HashMap<>();
    private final Set<String> fetched = new HashSet<>();

    BrowserAssets(AssetSource files, Executor later, BooleanSupplier online) {
        super(files);
        this.later = later;
        this.online = online;
        try {
            byte[] list = files.read(LIST);
            if (list != null) {
                AssetFile.of(LIST, list).text().lines().map(String::strip).forEach(this::addGroups);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public byte @Nullable [] read(String path) throws IOException {
        String group = groupOfFile.get(path);
        if (group != null && !fetched.contains(group)) {
            throw new NotFetchedException(group);
        }
        return super.read(path);
    }

    @Override
    public List<String> groups() {
        return groupOfFile.values().stream().distinct().sorted().toList();
    }

    @Override
    public void fetch(String group, FetchListener listener) {
        listener.progressed(0.5f);
        later.execute(() -> {
            if (online.getAsBoolean()) {
                fetched.add(group);
            }
            listener.finished(fetched.contains(group) ? null : "the test has taken the game offline");
        });
    }

    /** Follows the rules of {@code copra build --target web}. */
    private void addGroups(String line) {
        if (line.isEmpty() || line.startsWith("#")) {
            return;
        }
        String name = line.replace('\\', '/').replaceFirst("/$", "");
        String group = name.endsWith("/*") ? Pattern.quote(name.replaceFirst(".$", "")) + "[^/]+" : Pattern.quote(name);
        List<Matcher> members = paths().stream()
                .map(Pattern.compile("(" + group + ")(/.*)?")::matcher)
                .filter(Matcher::matches)
                .toList();
        if (members.isEmpty()) {
            throw new AssertionError("\"" + line + "\" in " + LIST + " matches no asset, so the web build would fail.");
        }
        members.forEach(member -> groupOfFile.putIfAbsent(member.group(), member.group(1)));
    }
}
