package dev.copra.saves.internal;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.math.internal.GameThread;
import dev.copra.saves.SaveException;
import org.junit.jupiter.api.Test;

class UserDefaultsTest {
    private static final String XML = """
            <userDefaultRoot>
                <level>007</level>
                <volume>0.250000</volume>
                <german>-1,500000</german>
                <muted>true</muted>
                <name> Zoë &amp; 小明 </name>
                <empty/>
                <map>AP8Q</map>
                <level>8</level>
            </userDefaultRoot>
            """;

    private final FaultyStore store = new FaultyStore();

    @Test
    void aValueHasWhicheverTypeItIsReadAs() {
        start().importUserDefault(XML.replace("\n", "\r\n").getBytes(UTF_16));

        SaveBook saves = start();
        assertThat(saves.getInt("level", 0)).isEqualTo(7);
        assertThat(saves.getString("level", "")).isEqualTo("007");
        assertThat(saves.getFloat("volume", 0)).isEqualTo(0.25f);
        assertThat(saves.getDouble("german", 0)).isEqualTo(-1.5);
        assertThat(saves.getInt("german", 0)).isEqualTo(-1);
        assertThat(saves.getBoolean("muted", false)).isTrue();
        assertThat(saves.getString("name", "")).isEqualTo(" Zoë & 小明 ");
        assertThat(saves.getString("empty", "absent")).isEmpty();
        assertThat(saves.getBytes("map", new byte[0])).containsExactly(0, -1, 16);
        assertThatIllegalStateException().isThrownBy(() -> saves.getInt("name", 0));
    }

    @Test
    void readsAndroidsPreferences() {
        SaveBook saves = start();
        saves.importUserDefault("""
                <?xml version='1.0' encoding='utf-8' standalone='yes' ?>
                <map><float name="best time" value="1.0E-4" /><string name="name">Ann</string></map>
                """.getBytes(UTF_8));

        assertThat(saves.keys()).containsExactly("best time", "name");
        assertThat(saves.getDouble("best time", 0)).isEqualTo(0.0001);
        assertThat(saves.getString("name", "")).isEqualTo("Ann");
    }

    @Test
    void theDevicesFileIsImportedOnceAndReplacesNothing() {
        SaveBook saves = start();
        assertThat(saves.importUserDefault("Old")).isFalse();
        store.entries.put("UserDefault.xml", XML.getBytes(UTF_8));
        saves.putInt("level", 9);

        assertThat(saves.importUserDefault("Old")).isTrue();
        saves.remove("muted");
        assertThat(saves.importUserDefault("Old")).isFalse();
        assertThat(saves.has("muted")).isFalse();
        assertThat(start().getInt("level", 0)).isEqualTo(9);
    }

    @Test
    void aBrokenFileImportsNothing() {
        SaveBook saves = start();
        assertThatThrownBy(() ->
                        saves.importUserDefault(XML.replace("</muted>", "</m>").getBytes(UTF_8)))
                .isInstanceOf(SaveException.class)
                .hasMessageContainingAll("UserDefault.xml", "line 5");
        assertThatThrownBy(() -> saves.importUserDefault("<plist/>".getBytes(UTF_8)))
                .hasMessageContaining("<userDefaultRoot>");
        assertThat(saves.keys()).isEmpty();
    }

    private SaveBook start() {
        return new SaveBook(new GameThread(), store, warning -> {});
    }
}
