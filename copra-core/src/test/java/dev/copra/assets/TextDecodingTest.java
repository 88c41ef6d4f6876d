package dev.copra.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextDecodingTest {
    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-16LE, true", "UTF-16LE, false", "UTF-16BE, true", "UTF-16BE, false"})
    void unicodeIsToldByItsBytes(String encoding, boolean marked) {
        String text = " {\"一\": \"你好 😀\"}\r\n";
        AssetFile file = file((marked ? "\uFEFF" : "") + text, encoding);

        assertThat(file.text()).isEqualTo(text);
        assertThat(file.firstCharacter()).isEqualTo('{');
    }

    @ParameterizedTest
    @CsvSource({
        "GBK, GBK, 你好镕",
        "gb2312, GBK, 你好镕",
        "Shift_JIS, Shift_JIS, こんにちは",
        "ISO-8859-1, ISO-8859-1, café",
        "windows-1252, windows-1252, 5 €",
        "UTF-8, UTF-16LE, 你好",
        "UTF-16, UTF-8, 你好",
        "GBK, UTF-16, 你好",
        "GBK, UTF-8, 猫",
        "unheard-of, UTF-8, plain"
    })
    void aDeclarationCountsUnlessTheBytesContradictIt(String declared, String actual, String text) {
        AssetFile file = file("<?xml version='1.0' encoding='" + declared + "'?><a>" + text + "</a>", actual);

        assertThat(file.xml().text()).isEqualTo(text);
    }

    @Test
    void undeclaredLegacyTextIsRefusedUnlessItsEncodingIsGiven() {
        AssetFile file = file("info\nface=宋体", "GBK");

        assertThatThrownBy(file::text).hasMessageContaining("line 2: byte 10 is not UTF-8");
        assertThat(file.text("GBK")).isEqualTo("info\nface=宋体");
        assertThat(file("宋体", "UTF-8").text("GBK")).isEqualTo("宋体");
    }

    @Test
    void anUnknownEncodingIsNamed() {
        assertThatThrownBy(file("<?xml version='1.0' encoding='klingon'?><a>é</a>", "ISO-8859-1")::xml)
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("\"klingon\"");
    }

    @Test
    void zerosThatPadAFileDoNotMakeItUtf16() {
        assertThat(file("[1]\0\0\0", "UTF-8").json().children()).hasSize(1);
    }

    private static AssetFile file(String text, String encoding) {
        return AssetFile.of("a", text.getBytes(Charset.forName(encoding)));
    }
}
