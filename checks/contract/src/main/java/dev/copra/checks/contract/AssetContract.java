package dev.copra.checks.contract;

import dev.copra.platform.AssetSource;
import java.io.IOException;
import java.util.List;

final class AssetContract {
    private static final String EVERY_BYTE = "contract/every-byte.bin";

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
