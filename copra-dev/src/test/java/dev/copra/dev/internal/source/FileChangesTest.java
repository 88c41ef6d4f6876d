package dev.copra.dev.internal.source;

import static dev.copra.dev.internal.source.FileChanges.GAP_MILLIS;
import static dev.copra.dev.internal.source.FileChanges.LONGEST_HOLD_MILLIS;
import static dev.copra.dev.internal.source.FileChanges.QUIET_MILLIS;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real files, saved as editors save them, on a clock that the test moves. */
class FileChangesTest {
    @TempDir
    Path folder;

    private Path hero;
    private FileChanges changes;
    private long now = 5000;

    @BeforeEach
    void watchAFile() throws IOException {
        hero = write("hero.png", "first");
        changes = new FileChanges(List.of(folder, folder.resolveSibling("not there")));
    }

    @Test
    void aWriteIsReportedOnceWhenItHasComeToRest() throws IOException {
        assertThat(after(0)).isEmpty();
        write("hero.png", "second");

        assertThat(after(0)).isEmpty();
        assertThat(after(QUIET_MILLIS)).containsExactly(hero);
        assertThat(after(LONGEST_HOLD_MILLIS)).isEmpty();
    }

    @Test
    void aRenameOverTheFileCountsEvenWithItsSizeAndDate() throws IOException {
        Path copy = write("hero.png.new", "other");
        Files.setLastModifiedTime(copy, Files.getLastModifiedTime(hero));
        after(0);
        Files.move(copy, hero, REPLACE_EXISTING);

        assertThat(settled()).containsExactly(hero);
    }

    @Test
    void aTruncatedFileIsGivenTimeToBeWritten() throws IOException {
        write("hero.png", "");
        after(0);
        assertThat(after(GAP_MILLIS - 1)).isEmpty();

        write("hero.png", "second");
        assertThat(settled()).containsExactly(hero);
    }

    @Test
    void aFileMovedToItsBackupIsGivenTimeToComeBack() throws IOException {
        Files.move(hero, folder.resolve("hero.png~"));
        after(0);
        assertThat(after(GAP_MILLIS - 1)).isEmpty();
        assertThat(after(1)).as("after all, a removal").containsExactly(hero);
        assertThat(changes.files()).isEmpty();
    }

    @Test
    void filesSavedTogetherInNewFoldersComeTogether() throws IOException {
        Path sheet = write("art/new/sheet.json", "{}");
        after(0);
        Path picture = write("art/new/sheet.png", "picture");

        assertThat(after(QUIET_MILLIS)).isEmpty();
        assertThat(after(QUIET_MILLIS)).containsExactlyInAnyOrder(sheet, picture);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ".Hero.java.swp",
                "Hero.java~",
                "#Hero.java#",
                ".#Hero.java",
                "Hero.java___jb_tmp___",
                "4913",
                "Thumbs.db",
                ".git/index"
            })
    void whatEditorsLeaveAboutIsIgnored(String name) throws IOException {
        write(name, "litter");
        assertThat(settled()).isEmpty();
    }

    @Test
    void aFileThatNeverRestsHoldsTheOthersBackOnlySoLong() throws IOException {
        write("hero.png", "second");
        after(0);
        write("log.txt", "more");

        assertThat(after(LONGEST_HOLD_MILLIS)).contains(hero);
    }

    @Test
    void twoSavesInOneSecondAreToldApartWhereDatesAreCoarse() throws IOException {
        FileTime second = FileTime.from(System.currentTimeMillis() / 1000 + 2, TimeUnit.SECONDS);
        Files.setLastModifiedTime(hero, second);
        settled();
        Files.setLastModifiedTime(write("hero.png", "other"), second);

        assertThat(settled()).containsExactly(hero);
    }

    private Set<Path> settled() {
        after(0);
        return after(QUIET_MILLIS);
    }

    private Set<Path> after(long millis) {
        now += millis;
        return changes.poll(now);
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
