package dev.copra.replay.internal;

import dev.copra.platform.internal.AssetSource;
import dev.copra.platform.internal.NotFetchedException;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Notes which assets a game reads, and which it fails to read. */
final class RecordedAssets extends ReadAssets {
    private final Consumer<Answer> answers;
    private final Map<String, Integer> unwritten = new LinkedHashMap<>();

    /** {@code answers} is called on whichever thread reads. */
    RecordedAssets(AssetSource source, Consumer<Answer> answers) {
        super(source);
        this.answers = answers;
    }

    @Override
    public byte @Nullable [] read(String path) throws IOException {
        try {
            return super.read(path);
        } catch (NotFetchedException e) {
            answers.accept(Answer.of(Answer.Kind.ASSET_NOT_FETCHED, path, e.group()));
            throw e;
        } catch (IOException e) {
            answers.accept(Answer.of(Answer.Kind.ASSET_UNREADABLE, path, e.getMessage()));
            throw e;
        }
    }

    @Override
    void onFirstRead(String path, int checksum) {
        unwritten.put(path, checksum);
    }

    synchronized void writeNews(Tape tape) {
        if (!unwritten.isEmpty()) {
            unwritten.forEach(tape::addAsset);
            unwritten.clear();
        }
    }
}
