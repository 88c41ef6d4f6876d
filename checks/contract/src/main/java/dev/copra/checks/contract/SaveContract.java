package dev.copra.checks.contract;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.copra.math.internal.GameThread;
import dev.copra.platform.internal.SaveStore;
import dev.copra.saves.Saves;
import dev.copra.saves.internal.SaveBook;
import java.io.IOException;
import java.util.List;

final class SaveContract {
    private static final String NAME = "contract.dat";
    private static final String OTHER_NAME = "contract.dat.old";

    private final SaveStore saves;

    SaveContract(SaveStore saves) {
        this.saves = saves;
    }

    List<Check> checks() {
        return List.of(
                new Check(
                        "a save never written is null",
                        () -> Expect.that(saves.read("never-written.dat") == null, "it has content")),
                new Check("saves keep every byte", () -> writeAndRead(AssetContract.counting(200_000))),
                new Check("a shorter save replaces a longer one whole", this::shrinking),
                new Check("saves are kept apart by name", this::apart),
                new Check("saves are listed until they are deleted", this::deleting),
                new Check("values, bytes and blobs outlast a game", this::outlasting),
                new Check("a save is copied as it is written", this::copied),
                new Check(
                        "a save says where it is kept",
                        () -> Expect.that(saves.describe(NAME).contains(NAME), "its name is left out")));
    }

    private void shrinking() throws IOException {
        writeAndRead(AssetContract.counting(100));
        writeAndRead(new byte[] {7});
        writeAndRead(new byte[0]);
    }

    private void apart() throws IOException {
        saves.write(OTHER_NAME, new byte[] {1});
        writeAndRead(new byte[] {2});
        Expect.bytes("the other save", saves.read(OTHER_NAME), new byte[] {1});
    }

    private void deleting() throws IOException {
        writeAndRead(new byte[] {1});
        Expect.that(saves.list().contains(NAME), "it is not listed");
        saves.delete(NAME);
        saves.delete(NAME);
        Expect.that(saves.read(NAME) == null && !saves.list().contains(NAME), "it is still there");
    }

    private void outlasting() throws IOException {
        Saves first = new SaveBook(new GameThread(), saves, warning -> {});
        first.putBytes("contract", new byte[] {-1, 0});
        first.importUserDefault("<userDefaultRoot><old>1.500000</old></userDefaultRoot>".getBytes(UTF_8));
        first.writeBlob("存档/A", new byte[] {1, 2});
        saves.write("values.save", new byte[] {0});

        Saves next = new SaveBook(new GameThread(), saves, warning -> {});
        Expect.bytes("the restored value", next.getBytes("contract", new byte[0]), new byte[] {-1, 0});
        Expect.that(next.getDouble("old", 0) == 1.5, "the imported value is lost");
        Expect.that(next.blobNames().contains("存档/A"), "the blob is not listed");
        Expect.bytes("the blob", next.readBlob("存档/A"), new byte[] {1, 2});
    }

    private void copied() throws IOException {
        byte[] content = {1, 2};
        saves.write(NAME, content);
        content[0] = 9;
        Expect.bytes("the save", saves.read(NAME), new byte[] {1, 2});
    }

    private void writeAndRead(byte[] content) throws IOException {
        saves.write(NAME, content.clone());
        Expect.bytes("the save", saves.read(NAME), content);
    }
}
