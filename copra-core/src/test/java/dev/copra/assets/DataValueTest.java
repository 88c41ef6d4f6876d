package dev.copra.assets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DataValueTest {
    static final String JSON = """
            {"name": "h\\u00e9ro 猫", "n": -3, "big": 9007199254740993, "r": 5E-1, "on": true,
             "list": [1, 1.0, "aaaaaaaaaaaaaaaaaaaa"], "data": "AQI=", "when": "1999-02-28T23:59:01Z",
             "one": 1, "same": "1"}
            """;

    static final String XML = """
            <?xml version="1.0" encoding="UTF-8"?>
            <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "PropertyList-1.0.dtd">
            <plist version="1.0"><dict>
              <key>name</key><string>h&#233;ro 猫</string>
              <key>n</key> <!-- signed --> <integer> -3 </integer>
              <key>big</key><integer>9007199254740993</integer>
              <key>r</key><real>.5</real>
              <key>on</key><true />
              <key>list</key><array><integer>1</integer><real>1</real><string>aaaaaaaaaaaaaaaaaaaa</string></array>
              <key>data</key><data>
                AQ
                I=
              </data>
              <key>when</key><date>1999-02-28T23:59:01Z</date>
              <key>one</key><integer>1</integer>
              <key>same</key><string>1</string>
            </dict></plist>
            """;

    /** The same values, written by Python's plistlib, which stores each 1 once. */
    static final String BINARY =
            "YnBsaXN0MDDaAQIDBAUGBwgJCgsMDQ4PEBMUERFUbmFtZVFuU2JpZ1FyUm9uVGxpc3RUZGF0YVR3aGVuU29uZVRz"
                    + "YW1lZgBoAOkAcgBvACBzKxP//////////RMAIAAAAAAAASM/4AAAAAAAAAmjERESEAFfEBRhYWFhYWFhYWFhYWFhYWFhYWFhYUIBAjPBi6"
                    + "+B2AAAAAgdIiQoKi0yNzxARVJbZG1ucnSLjgAAAAAAAAEBAAAAAAAAABUAAAAAAAAAAAAAAAAAAACX";

    @ParameterizedTest
    @ValueSource(strings = {"json", "xml", "binary"})
    void everyFormGivesTheSameTree(String form) {
        DataValue root = switch (form) {
            case "json" -> file(JSON).json();
            case "xml" -> file(XML).plist();
            default -> AssetFile.of("a", Base64.getDecoder().decode(BINARY)).plist();
        };

        assertThat(root.children())
                .extracting(DataValue::key)
                .containsExactly("name", "n", "big", "r", "on", "list", "data", "when", "one", "same");
        assertThat(root.get("name").asString()).isEqualTo("héro 猫");
        assertThat(root.get("n").asInt()).isEqualTo(-3);
        assertThat(root.get("big").asLong()).isEqualTo((1L << 53) + 1);
        assertThat(root.get("r").asFloat()).isEqualTo(0.5f);
        assertThat(root.getBoolean("on", false)).isTrue();
        assertThat(root.get("list").children())
                .extracting(DataValue::asString)
                .containsExactly("1", "1", "a".repeat(20));
        assertThat(root.get("data").asBytes()).containsExactly(1, 2);
        assertThat(root.get("when").asString()).isEqualTo("1999-02-28T23:59:01Z");
        assertThat(root.getInt("same", 0)).isOne();
        assertThat(root.getInt("absent", 9)).isEqualTo(9);
        assertThatThrownBy(() -> root.get("r").asInt())
                .hasMessageContaining(
                        switch (form) {
                            case "json" -> "line 1: \"r\" should be a whole number";
                            case "xml" -> "line 7: \"r\" should be a whole number";
                            default -> "byte 100: \"r\" should be a whole number";
                        });
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 100})
    void theLastOfARepeatedKeyCountsAndNullIsAbsent(int others) {
        String members =
                IntStream.range(0, others).mapToObj(i -> "\"k" + i + "\":" + i).collect(Collectors.joining(","));
        DataValue root = file("{\"a\":1," + members + ",\"a\":2,\"b\":null}").json();

        assertThat(root.get("a").asInt()).isEqualTo(2);
        assertThat(root.get("k1").asInt()).isOne();
        assertThat(root.has("b")).isFalse();
    }

    @Test
    void decimalsRoundAsJavasDo() {
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            String digits = Long.toString(random.nextLong() >> random.nextInt(55));
            String number = digits + "." + random.nextInt(1000) + (i % 5 == 0 ? "e-" + random.nextInt(30) : "");

            assertThat(file(number).json().asDouble()).as(number).isEqualTo(Double.parseDouble(number));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {"a": 1~ "b": 2}      | line 2: expected a comma or }
        {"a": 1,~}            | line 2: expected a key in double quotes
        [1,~2                 | line 2: the file ends where a comma or ]
        ["C:\\art"]           | expected an escape
        [1.2.3]               | "1.2.3" is not a number
        [1e999]               | is not a number
        [tru]                 | expected a value
        {} {}                 | expected the end of the file
        """)
    void malformedJsonNamesThePlaceAndTheCause(String json, String message) {
        assertThatThrownBy(file(json.replace('~', '\n'))::json)
                .isInstanceOf(AssetException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        <dict><key>a</key>~</dict>             | line 2: expected a value
        <dict>~<string>a</string></dict>       | line 2: expected <key>
        <plist><real>1,5</real></plist>        | "1,5" is not a number
        <plist><data>A*</data></plist>         | base64
        <map/>                                 | <map> is not a value of a property list
        """)
    void aMalformedPlistNamesThePlaceAndTheCause(String xml, String message) {
        assertThatThrownBy(file(xml.replace('~', '\n'))::plist)
                .isInstanceOf(AssetException.class)
                .hasMessageContaining(message);
    }

    @Test
    void nestingAndSharingAreBounded() {
        assertThatThrownBy(file("[".repeat(100_000))::json).hasMessageContaining("nests more than");
        assertThatThrownBy(file("<array>".repeat(100_000))::plist).hasMessageContaining("nests more than");
        assertThatThrownBy(pairsOfPairs(60, 1)::plist).hasMessageContaining("limit of 64 MiB");
        assertThatThrownBy(pairsOfPairs(2, 0)::plist).hasMessageContaining("contains itself");
    }

    /** Makes a binary property list of arrays, each of which holds twice the one {@code step} further on. */
    private static AssetFile pairsOfPairs(int arrays, int step) {
        ByteBuffer file = ByteBuffer.allocate(8 + arrays * 3 + 1 + arrays + 1 + 32);
        file.put("bplist00".getBytes(UTF_8));
        for (int i = 0; i < arrays; i++) {
            file.put((byte) 0xa2).put((byte) (i + step)).put((byte) (i + step));
        }
        int table = file.put((byte) 9).position();
        for (int i = 0; i <= arrays; i++) {
            file.put((byte) (8 + i * 3));
        }
        return AssetFile.of(
                "a",
                file.putLong(0x0101)
                        .putLong(arrays + 1)
                        .putLong(0)
                        .putLong(table)
                        .array());
    }

    private static AssetFile file(String text) {
        return AssetFile.of("a", text.getBytes(UTF_8));
    }
}
