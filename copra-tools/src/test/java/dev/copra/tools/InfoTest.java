package dev.copra.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.assets.DataValue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InfoTest {
    @TempDir
    Path folder;

    @Test
    void aSheetMayReferToAFolderBesideItsOwn() throws IOException {
        Fixtures.picture(folder.resolve("odd: name/art/page.png"));
        Path sheet = Fixtures.sheet(folder.resolve("odd: name/my \"sheets\"/hero.JSON"), "..\\\\art\\\\page.png");

        Outcome outcome = Outcome.of("info", "--json=true", "FILE=" + sheet);

        assertThat(outcome.status()).isZero();
        assertThat(outcome.jsonLines().get(0).get("file").asString()).isEqualTo(sheet.toString());
        assertThat(outcome.out())
                .contains(
                        "\"frameCount\":1,\"frames\":{\"run.png\":{\"rect\":[0,0,2,3],\"rotated\":false,\"sourceSize\":[2,3]}}");
    }

    @Test
    void aNameCannotBreakItsLineOrCommandTheTerminal() throws IOException {
        Path tileset = Fixtures.text(folder.resolve("a.tsj"), "{\"name\": \"a\\nb\\u001b[2J\", \"tiles\": []}");

        assertThat(Outcome.of("info", "FILE=" + tileset).out().lines())
                .containsExactly(tileset + ": tileset, name a?b?[2J, tileCount 0");
    }

    @Test
    void aReferenceMayStartFromTheGamesAssetsFolder() throws IOException {
        Fixtures.picture(folder.resolve("Resources/art/page.png"));
        Path sheet = Fixtures.sheet(folder.resolve("Resources/sheets/hero.json"), "art/page.png");

        assertThat(Outcome.of("info", "FILE=" + sheet).status()).isZero();
    }

    @Test
    void aReferenceCannotLeaveTheGamesAssetsFolderOrClimbFarFromALooseFile() throws IOException {
        Path secret = Fixtures.picture(folder.resolve("secret.png"));
        Path inGame = Fixtures.sheet(folder.resolve("assets/sheets/a.json"), "../../secret.png");
        Path far = Fixtures.sheet(folder.resolve("1/2/3/4/5/a.json"), "../../../../../secret.png");
        Path absolute =
                Fixtures.sheet(folder.resolve("1/b.json"), secret.toString().replace('\\', '/'));
        Path near = Fixtures.sheet(folder.resolve("1/2/3/4/a.json"), "../../../../secret.png");
        // Named like a sheet, but not beside it.
        Fixtures.picture(folder.resolve("1/a.png"));

        assertThat(Outcome.of("info", "FILE=" + far).out()).contains("is missing", "can reach only 1/");
        for (Path sheet : List.of(inGame, absolute)) {
            assertThat(Outcome.of("info", "FILE=" + sheet).out()).contains("outside the assets folder");
        }
        assertThat(Outcome.of("info", "FILE=" + near).status()).isZero();
    }

    @Test
    void everyFileGetsItsLineWhateverBefallsTheOthers() throws IOException {
        Path picture = Fixtures.picture(folder.resolve("page.png"));
        Path broken = Fixtures.text(folder.resolve("broken.plist"), "<plist>\n<dict></plist>");
        Path misspelt = Fixtures.sheet(folder.resolve("hero.json"), "pgae.png");
        Path notes = Fixtures.text(folder.resolve("notes.txt"), "hello");

        Outcome outcome = Outcome.of(
                "info",
                "--json=true",
                "FILE=" + broken,
                "FILE=" + misspelt,
                "FILE=" + notes,
                "FILE=" + folder,
                "FILE=nowhere.png",
                "FILE=" + picture);

        List<DataValue> lines = outcome.jsonLines();
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(lines.get(0).get("error").asString()).contains(broken.toString(), "line 2");
        assertThat(lines.get(1).get("error").asString()).contains("pgae.png", "The nearest is \"" + picture);
        assertThat(lines.get(2).get("error").asString()).contains("none of the kinds");
        assertThat(lines.get(3).get("error").asString()).contains("is a folder");
        assertThat(lines.get(4).get("error").asString()).contains("is missing");
        assertThat(lines.get(5).get("size").children()).map(DataValue::asInt).containsExactly(8, 4);
    }

    @Test
    void aSheetKeepsItsFactsWhenItsPictureIsOfARefusedFormat() throws IOException {
        Fixtures.text(folder.resolve("page.pkm"), "PKM 10");
        Path sheet = Fixtures.sheet(folder.resolve("hero.json"), "page.pkm");

        DataValue line =
                Outcome.of("info", "--json=true", "FILE=" + sheet).jsonLines().get(0);

        assertThat(line.get("frameCount").asInt()).isEqualTo(1);
        assertThat(line.get("unusable").asString()).contains("page.pkm", "ETC1");
        assertThat(Outcome.of("check", "assets=" + folder).out()).contains("hero.json: ", "2 problems");
    }

    @Test
    void aSummaryIsOneLine() throws IOException {
        Path picture = Fixtures.picture(folder.resolve("page.png"));

        assertThat(Outcome.of("info", "FILE=" + picture).out().lines()).containsExactly(picture + ": image, size 8x4");
    }

    @Test
    void jsonIsAsciiAndValid() {
        assertThat(Json.of(List.of("\u82f1\"\\\t", 2.0f, 0.5, Double.NaN, true)))
                .isEqualTo("[\"\\u82f1\\\"\\\\\\u0009\",2,0.5,null,true]");
    }
}
