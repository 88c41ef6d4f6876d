package dev.copra.assets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class XmlTest {
    static final String SAMPLE = """
            <?xml version="1.0"?>
            <!DOCTYPE map [<!-- it's here --><!ENTITY who "a &lt;hero&gt;"><!ELEMENT map ANY>]>
            <map width = '3' scale="1.5e1" on="YES" none="" gid="2147483649" file="R&D.png">
              <!-- <layer name="commented out"/> -->
              <layer name="&who; &#x732B;&#128512;"/><?editor hint?>
              <layer name="two
            lines">one
            <![CDATA[<two> & ]]>three</layer >
              <blank> </blank>
            </map>
            """;

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void readsElementsAttributesAndText(String lineEnd) {
        XmlElement map = parse(SAMPLE.replace("\n", lineEnd));

        assertThat(map.attributeNames()).containsExactly("width", "scale", "on", "none", "gid", "file");
        assertThat(map.getInt("width")).isEqualTo(3);
        assertThat(map.getFloat("scale")).isEqualTo(15);
        assertThat(map.getBoolean("on", false)).isTrue();
        assertThat(map.getInt("none", 7)).isEqualTo(7);
        assertThat(map.getLong("gid")).isEqualTo(0x80000001L);
        assertThat(map.getString("file")).isEqualTo("R&D.png");
        assertThat(map.text()).isEmpty();
        assertThat(map.children()).extracting(XmlElement::line).containsExactly(5, 6, 9);
        assertThat(map.children("layer"))
                .extracting(layer -> layer.getString("name"))
                .containsExactly("a <hero> 猫😀", "two\nlines");
        assertThat(map.children().get(1).text()).isEqualTo("one\n<two> & three");
        assertThat(map.child("blank").text()).isEqualTo(" ");
    }

    @Test
    void askingForWhatIsNotThereNamesTheFileAndTheLine() {
        XmlElement map = parse(SAMPLE);

        assertThatThrownBy(() -> map.getInt("gid"))
                .hasMessage("The asset \"a.xml\" cannot be read as data: line 3: \"gid\" of <map> should be a whole"
                        + " number within 32 bits but is \"2147483649\".");
        assertThatThrownBy(() -> map.child("layer").getInt("id")).hasMessageContaining("line 5: <layer> has no \"id\"");
        assertThatThrownBy(() -> map.getFloat("file", 0)).hasMessageContaining("should be a number");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        <a>~<b></a>          | line 2: expected </b>, to close the tag on line 2, but found "</a>"
        <a>~~text            | line 3: the file ends where </a>
        <a></ab>             | expected </a>
        <a b=1/>             | expected a value in quotes
        <a b="1/>            | has no closing quote
        <a><!-- </a>         | never closed by -->
        <a/>~<b/>            | line 2: expected the end of the file
        <a>&nbsp;</a>        | the entity "nbsp" is not declared
        <a>&#x110000;</a>    | is not a character
        {}                   | expected a tag
        """)
    void malformedXmlNamesThePlaceAndTheCause(String xml, String message) {
        assertThatThrownBy(() -> parse(xml.replace('~', '\n')))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining(message);
    }

    @Test
    void nothingExternalIsLoaded(@TempDir Path folder) throws IOException {
        String dtd = Files.writeString(folder.resolve("a.dtd"), "<!ENTITY e 'from outside'>")
                .toUri()
                .toString();

        assertThat(parse("<!DOCTYPE a SYSTEM '" + dtd + "'><a>fine</a>").text()).isEqualTo("fine");
        assertThatThrownBy(() -> parse("<!DOCTYPE a SYSTEM '" + dtd + "'><a>&e;</a>"))
                .hasMessageContaining("is not declared");
        assertThatThrownBy(() -> parse("<!DOCTYPE a [<!ENTITY % p SYSTEM '" + dtd + "'>%p;]><a>&e;</a>"))
                .hasMessageContaining("is not declared");
        assertThatThrownBy(() -> parse("<!DOCTYPE a [<!ENTITY e SYSTEM '" + dtd + "'>]><a>&e;</a>"))
                .hasMessageContaining("is external");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "text", "&e0;"})
    void entityExpansionIsBounded(String innermost) {
        StringBuilder xml = new StringBuilder("<!DOCTYPE a [<!ENTITY e0 '" + innermost + "'>");
        for (int i = 1; i <= 7; i++) {
            xml.append("<!ENTITY e" + i + " '" + ("&e" + (i - 1) + ";").repeat(40) + "'>");
        }

        assertThatThrownBy(() -> parse(xml + "]><a>&e7;</a>")).hasMessageContaining("expand too far");
    }

    @Test
    void nestingIsBounded() {
        assertThatThrownBy(() -> parse("<a>".repeat(100_000))).hasMessageContaining("nests more than");
    }

    private static XmlElement parse(String xml) {
        return AssetFile.of("a.xml", xml.getBytes(UTF_8)).xml();
    }
}
