package dev.copra.saves.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.math.internal.GameThread;
import dev.copra.saves.SaveException;
import dev.copra.saves.SaveProblem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveBookTest {
    private static final String FILE = "values.save";
    private static final String BACKUP = "values.save.backup";
    private static final byte[] DOCUMENTED = """
            copra-save 1
            integer\tbest\t42
            boolean\tmuted\ttrue
            string\tname\tZoë\\u000aB
            decimal\tvolume\t0.5
            crc32 3d63c8c7
            """.getBytes(UTF_8);

    private final FaultyStore store = new FaultyStore();
    private final List<String> warnings = new ArrayList<>();
    private final SaveBook saves = start();

    @ParameterizedTest
    @ValueSource(strings = {"en", "tr", "de", "ar"})
    void theFormatIsAsDocumentedInEveryLocale(String language) {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(language));
        try {
            saves.putFloat("volume", 0.5f);
            saves.putInt("best", 42);
            saves.putString("name", "Zoë\nB");
            saves.putBoolean("muted", true);
            saves.flush();

            assertThat(store.entries.get(FILE)).isEqualTo(DOCUMENTED);
            assertThat(start().getDouble("volume", 0)).isEqualTo(0.5);
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void valuesComeBackExactly() {
        saves.putLong("long", Long.MIN_VALUE);
        saves.putFloat("float", 0.1f);
        saves.putDouble("double", -Double.MIN_VALUE);
        saves.putBoolean("boolean", false);
        saves.putBytes("bytes", new byte[] {0, -1});
        saves.putInt("removed", 1);
        saves.remove("removed");
        saves.flush();

        SaveBook next = start();
        assertThat(next.getLong("long", 0)).isEqualTo(Long.MIN_VALUE);
        assertThat(next.getFloat("float", 0)).isEqualTo(0.1f);
        assertThat(next.getDouble("double", 0)).isEqualTo(-Double.MIN_VALUE);
        assertThat(next.getBoolean("boolean", true)).isFalse();
        assertThat(next.getBytes("bytes", new byte[0])).containsExactly(0, -1);
        assertThat(next.has("removed")).isFalse();
        assertThat(next.getInt("removed", 7)).isEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "a\ninteger\tbest\t999", "\\u0041\\", "\r\0", "名前 😀", "\uD83D"})
    void anyTextIsOnlyText(String text) {
        saves.putString(text, text);
        saves.flush();

        assertThat(start().getString(text, "absent")).isEqualTo(text);
        assertThat(start().has("best")).isFalse();
    }

    @Test
    void misuseFailsAtTheCallAndChangesNothing() {
        saves.putLong("big", 1L << 40);

        assertThatIllegalStateException()
                .isThrownBy(() -> saves.getString("big", ""))
                .withMessageContainingAll("\"big\"", "integer", "not a string");
        assertThatIllegalStateException().isThrownBy(() -> saves.getInt("big", 0));
        assertThatIllegalArgumentException().isThrownBy(() -> saves.putFloat("big", Float.NaN));
        assertThatNullPointerException().isThrownBy(() -> saves.putString("big", null));
        assertThat(saves.getDouble("big", 0)).isEqualTo(0x1p40);
    }

    @Test
    void aValueThatChangesEveryFrameIsWrittenAboutOnceASecond() {
        for (int frame = 1; frame <= 600; frame++) {
            saves.putInt("frame", frame);
            saves.tick(1 / 60.0);
            assertThat(start().getInt("frame", 0)).isGreaterThan(frame - 60);
        }
        assertThat(store.writes).isBetween(10, 11);
    }

    @Test
    void nothingIsWrittenWithoutAChange() {
        store.entries.put(FILE, DOCUMENTED);
        saves.putInt("best", 42);
        saves.remove("absent");
        saves.tick(100);
        saves.flush();

        assertThat(store.writes).isZero();
    }

    @Test
    void aFailedWriteIsReportedAndTriedAgain() {
        store.entries.put(FILE, DOCUMENTED);
        saves.putInt("best", 50);
        store.writable = false;

        assertThatThrownBy(saves::flush)
                .isInstanceOf(SaveException.class)
                .hasMessageContainingAll("store/values.save", "disk full");
        for (int frame = 0; frame < 60 * 35; frame++) {
            saves.tick(1 / 60.0);
        }
        assertThat(store.writes).isEqualTo(4);
        assertThat(warnings).singleElement().asString().contains("disk full");
        assertThat(start().getInt("best", 0)).isEqualTo(42);

        store.writable = true;
        saves.tick(10);
        assertThat(start().getInt("best", 0)).isEqualTo(50);
    }

    @Test
    void everyDamagedFileIsKeptAside() {
        List<byte[]> damaged = new ArrayList<>();
        for (int i = 0; i < DOCUMENTED.length; i++) {
            damaged.add(Arrays.copyOf(DOCUMENTED, i));
            byte[] flipped = DOCUMENTED.clone();
            flipped[i] ^= 0x40;
            damaged.add(flipped);
        }
        for (byte[] file : damaged) {
            store.entries.put(FILE, file);
            store.entries.put(BACKUP, file);
            SaveBook book = start();
            assertThat(book.getInt("best", -1)).isEqualTo(-1);
            book.putInt("best", 1);
            book.flush();
        }

        for (int i = 0; i < damaged.size(); i++) {
            assertThat(store.entries.get(FILE + ".damaged-" + (i + 1))).isEqualTo(damaged.get(i));
        }
        assertThat(warnings).hasSameSizeAs(damaged).allMatch(warning -> warning.contains("is damaged"));
        assertThat(start().getInt("best", -1)).isEqualTo(1);
    }

    @Test
    void theLastGoodSaveTakesADamagedOnesPlace() {
        saves.putInt("best", 1);
        saves.flush();
        saves.putInt("best", 2);
        saves.tick(1);
        saves.tick(30);
        store.entries.put(FILE, new byte[5]);

        SaveBook next = start();
        assertThat(next.getInt("best", 0)).isEqualTo(2);
        assertThat(next.nextProblem().kind()).isEqualTo(SaveProblem.Kind.RESTORED);
        assertThat(store.entries.get(FILE + ".damaged-1")).isEqualTo(new byte[5]);
        assertThat(start().getInt("best", 0)).isEqualTo(2);
        assertThat(warnings).singleElement().asString().contains("the last good one is used");
    }

    @Test
    void deletingTheFileStartsAfresh() {
        store.entries.put(BACKUP, DOCUMENTED);
        assertThat(saves.keys()).isEmpty();
    }

    @Test
    void theSameDamagedFileIsKeptOnce() {
        store.entries.put(FILE, new byte[5]);
        start().has("best");
        start().has("best");

        assertThat(store.entries).containsOnlyKeys(FILE, FILE + ".damaged-1");
    }

    @Test
    void aDamagedFileThatCannotBeCopiedIsLeftAlone() {
        store.writable = false;
        assertLeftAlone(new byte[5], "No copy could be kept");
    }

    @Test
    void aNewerFileIsLeftAlone() {
        assertLeftAlone("copra-save 12\nanything".getBytes(UTF_8), "format 12, from a newer version");
    }

    @Test
    void aDamagedFileWhoseBackupIsNewerIsLeftAloneWithIt() {
        byte[] newer = "copra-save 2\nanything".getBytes(UTF_8);
        store.entries.put(BACKUP, newer);

        assertLeftAlone(new byte[40], "Its backup is in format 2");
        assertThat(store.entries.get(BACKUP)).isSameAs(newer);
    }

    @Test
    void aFileThatCouldNotBeReadIsLeftAlone() {
        store.readable = false;
        assertLeftAlone(DOCUMENTED, "locked");
    }

    private void assertLeftAlone(byte[] file, String reason) {
        store.entries.put(FILE, file);
        saves.putInt("best", 1);
        store.readable = true;
        store.writable = true;

        assertThat(warnings).singleElement().asString().contains(reason);
        assertThatThrownBy(saves::flush).isInstanceOf(SaveException.class).hasMessageContaining(reason);
        saves.flushQuietly();
        assertThat(saves.getInt("best", 0)).isEqualTo(1);
        assertThat(store.entries.get(FILE)).isSameAs(file);
    }

    private SaveBook start() {
        return new SaveBook(new GameThread(), store, warnings::add);
    }
}
