package dev.copra.saves.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.math.internal.GameThread;
import dev.copra.saves.SaveException;
import dev.copra.saves.SaveProblem.Kind;
import java.util.List;
import org.junit.jupiter.api.Test;

class BlobTest {
    private static final String FILE = "blob-slot-1.save";

    private final FaultyStore store = new FaultyStore();
    private final SaveBook saves = start();

    @Test
    void anyNameIsASafeFileOfItsOwn() {
        List<String> names = List.of("../x", "A", "_0041", "a", "a.save", "con", "values", "存档".repeat(20));
        names.forEach(name -> saves.writeBlob(name, name.getBytes(UTF_8)));
        saves.putInt("best", 1);
        saves.flush();
        store.entries.put("blob-_zz.save", new byte[0]);

        assertThat(start().blobNames()).isEqualTo(names);
        names.forEach(name -> assertThat(start().readBlob(name)).isEqualTo(name.getBytes(UTF_8)));
        assertThat(store.entries.keySet()).allMatch(entry -> entry.matches("[a-z][a-z0-9_.-]{1,230}"));
        assertThatIllegalArgumentException().isThrownBy(() -> saves.readBlob("x".repeat(41)));
    }

    @Test
    void anEmptyBlobIsNotAMissingOne() {
        saves.writeBlob("slot-1", new byte[0]);
        assertThat(start().readBlob("slot-1")).isEmpty();

        saves.deleteBlob("slot-1");
        assertThat(start().readBlob("slot-1")).isNull();
        assertThat(store.entries).isEmpty();
    }

    @Test
    void aFailureIsThrownAndLeavesTheOldBlob() {
        saves.writeBlob("slot-1", new byte[] {1});
        store.writable = false;

        assertThatThrownBy(() -> saves.writeBlob("slot-1", new byte[] {2}))
                .isInstanceOf(SaveException.class)
                .hasMessageContainingAll(FILE, "disk full");
        assertThatThrownBy(() -> saves.deleteBlob("slot-1")).isInstanceOf(SaveException.class);
        assertThat(saves.readBlob("slot-1")).containsExactly(1);
    }

    @Test
    void aDamagedBlobIsKeptAsideAndTheLastGoodOneUsed() {
        saves.writeBlob("slot-1", new byte[] {1});
        saves.writeBlob("slot-1", new byte[] {2});
        store.entries.put(FILE, new byte[9]);

        SaveBook next = start();
        assertThat(next.readBlob("slot-1")).containsExactly(2);
        assertThat(next.readBlob("slot-1")).containsExactly(2);
        assertThat(next.nextProblem().kind()).isEqualTo(Kind.RESTORED);
        assertThat(next.nextProblem()).isNull();
        assertThat(store.entries.get(FILE + ".damaged-1")).isEqualTo(new byte[9]);
    }

    @Test
    void aBlobThatWasNeverReadIsNotReplacedBlindly() {
        byte[] newer = "copra-blob 2\n".getBytes(UTF_8);
        store.entries.put(FILE, newer);

        assertThatThrownBy(() -> saves.writeBlob("slot-1", new byte[1])).hasMessageContaining("newer version");
        assertThat(saves.nextProblem().kind()).isEqualTo(Kind.UNREADABLE);
        assertThat(store.entries.get(FILE)).isSameAs(newer);
    }

    private SaveBook start() {
        return new SaveBook(new GameThread(), store, warning -> {});
    }
}
