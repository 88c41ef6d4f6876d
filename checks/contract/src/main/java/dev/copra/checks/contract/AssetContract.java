package dev.copra.checks.contract;

import dev.copra.assets.AssetFile;
import dev.copra.assets.Compression;
import dev.copra.assets.DataValue;
import dev.copra.platform.internal.AssetSource;
import java.io.IOException;
import java.util.List;

final class AssetContract {
    private static final String EVERY_BYTE = "contract/every-byte.bin";
    private static final String GZIPPED_JSON =
            "H4sIAAAAAAACA6tWet6zWskq2kDPUEfXKNVYx9LAwNzQ0tLI1MTcxMDS0ji2FgCRNVVRIwAAAA==";
    private static final String ZLIB_UTF_16_PLIST =
            "eJz7/8+GoYAhhyGToZihhMGOwQZMFwH5eQzpQL4agzKDIYMRgwWDKZi2ZngJVKOPpgokgmwKABRdEGo=";

    private final AssetSource assets;

    AssetContract(AssetSource assets) {
        this.assets = assets;
    }

    List<Check> checks() {
        return List.of(
                new Check("assets keep every byte", () -> expectContent(EVERY_BYTE, counting(256))),
                new Check(
                        "an empty asset is not a missing one", () -> expectContent("contract/empty.bin", new byte[0])),
                new Check(
                        "an asset's name is not a URL",
                        () -> expectContent("contract/folder/odd name #1 100%+.txt", new byte[] {'o', 'd', 'd'})),
                new Check("a missing asset is null", () -> expectMissing("contract/missing.bin")),
                new Check("a folder is not an asset", () -> expectMissing("contract/folder")),
                new Check("an asset's case counts", () -> expectMissing("contract/Every-Byte.bin")),
                new Check("GBK is decoded", this::decodesGbk),
                new Check("packed data is unpacked and parsed", AssetContract::readsPackedData),
                new Check("an asset's reader owns its bytes", this::readerOwnsItsBytes),
                new Check(
                        "assets say where they are looked for",
                        () -> Expect.that(!assets.places().isEmpty(), "no place is named")));
    }

    static byte[] counting(int length) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) i;
        }
        return bytes;
    }

    private void decodesGbk() throws IOException {
        byte[] gbk = {(byte) 0xc4, (byte) 0xe3, '!', (byte) 0xe9, 0x46};
        String text = assets.legacyText().decode(gbk, "GB18030");
        Expect.that(text.equals("你!镕"), "it reads " + text);
    }

    /** Zip streams, charsets and number parsing are each platform's own code. */
    private static void readsPackedData() throws IOException {
        List<DataValue> numbers = unpack(GZIPPED_JSON).json().get("猫").children();
        Expect.that(numbers.get(0).asDouble() == 0.1 && numbers.get(1).asInt() == -2000, "it reads " + numbers);
        Expect.that(numbers.get(2).asLong() == (1L << 53) + 1, "it reads " + numbers);
        String text = unpack(ZLIB_UTF_16_PLIST).plist().asString();
        Expect.that(text.equals("😀é"), "it reads " + text);
    }

    private static AssetFile unpack(String base64) throws IOException {
        return AssetFile.of("packed", Compression.inflate(Compression.base64(base64), 1000));
    }

    private void readerOwnsItsBytes() throws IOException {
        Expect.asset(assets, EVERY_BYTE)[0] = 99;
        expectContent(EVERY_BYTE, counting(256));
    }

    private void expectContent(String path, byte[] expected) throws IOException {
        Expect.that(assets.exists(path), path + " is said not to exist");
        Expect.bytes(path, assets.read(path), expected);
    }

    private void expectMissing(String path) throws IOException {
        Expect.that(!assets.exists(path), path + " is said to exist");
        Expect.that(assets.read(path) == null, path + " could be read");
    }
}
