package dev.copra.checks.robustness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.assets.AssetException;
import dev.copra.assets.AssetType;
import dev.copra.assets.Loading;
import dev.copra.scene.Sprite;
import java.util.List;
import org.junit.jupiter.api.AfterEach;

/** Gives each test an engine, and the means to see what that refuses. */
abstract class WithHarness {
    final Harness harness = new Harness();

    @AfterEach
    void theGameGoesOn() {
        try (harness) {
            harness.show(new Sprite(Harness.PAGE));
            assertThat(harness.engine.hasEnded()).isFalse();
        }
    }

    void put(String path, String text) {
        harness.assets.files.put(path, text.getBytes(UTF_8));
    }

    void assertRefused(String format, String input, Object words) {
        assertRefused(format, input.getBytes(UTF_8), words);
    }

    void assertRefused(String format, byte[] input, Object words) {
        assertThatThrownBy(() -> Format.named(format).use().accept(harness, input))
                .isInstanceOfAny(AssetException.class, Uses.Refusal.class)
                .hasMessageContaining(words.toString());
    }

    /** Loads in the background, and returns what failed. */
    List<AssetException> failuresOfLoading(AssetType<?> type, String path) {
        Loading load = harness.scene().assetScope().loadInBackground().add(type, path);
        load.onFailure(failure -> {});
        for (int frame = 0; frame < 1000 && load.isActive(); frame++) {
            harness.frame();
        }
        assertThat(load.isActive()).isFalse();
        return load.failures();
    }
}
