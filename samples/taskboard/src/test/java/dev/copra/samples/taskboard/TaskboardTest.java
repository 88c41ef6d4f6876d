package dev.copra.samples.taskboard;

import static dev.copra.samples.taskboard.model.Examples.busyBoard;
import static dev.copra.samples.taskboard.model.Examples.task;
import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.GamepadButton;
import dev.copra.input.Key;
import dev.copra.samples.taskboard.model.Board;
import dev.copra.saves.SaveProblem;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.RandomPlayer;
import dev.copra.testkit.TestGame;
import dev.copra.testkit.TestGamepad;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CopraTest
class TaskboardTest {
    private static final String TITLE = "What needs doing?";
    private static final String OWNER = "One person’s name";
    private static final String NOTE = "What is done, and what is next?";
    private static final Board ONE_TASK = Board.EMPTY.with(task(1, "Book the hall", "Owner A", 20));

    @Test
    void aTaskGoesFromNewToItsRewardAndOutlastsRestarts(TestGame game) {
        var user = new User(game);
        assertThat(user.reads()).contains("No tasks yet", "Tue 15 Jan");
        user.tap("+ New task").fill(TITLE, "Book the hall").fill(OWNER, "Owner A");
        user.fill("Name", "Quotes").tap("Tue 22 Jan").tap("18");
        user.tap("+ Add checkpoint").fill("Name", "Contract").tap("Save");
        assertThat(user.reads()).contains("Quotes", "Fri 18 Jan", "Contract", "Fri 25 Jan", "0 of 1 task done", "0%");

        user.wakeOn(18);
        assertThat(user.toasts()).containsExactly("1 reminder is due or overdue.");
        assertThat(user.tap("Reminders (1)").reads()).contains("No feedback: Quotes", "Due today");

        user.wakeOn(20);
        user = new User(game);
        assertThat(user.reads()).contains("No feedback: Quotes", "2 days overdue");
        user.tap("No feedback: Quotes")
                .fill(NOTE, "Two halls answered.")
                .tap("At risk")
                .tap("Post");
        assertThat(user.reads()).contains("Nothing is due", "Two halls answered.", "At risk", "Late", "33%");

        user.wakeOn(25);
        assertThat(user.tap("Complete task").reads()).contains("Feedback first");
        user.tap("Write it").fill(NOTE, "Signed.").tap("Post").tap("Complete task");
        assertThat(user.reads()).contains("Deadline met!", "Owner A earns 2 stars.");
        assertThat(game.playedSounds()).containsExactly("board/fanfare.wav");

        Board before = user.board();
        user = new User(game);
        assertThat(user.board()).isEqualTo(before);
        assertThat(user.reads()).contains("1 of 1 task done", "100%", "Done ★★☆");
        assertThat(user.tap("Owners").reads()).contains("Owner A", "66%", "★ 2 · Kept 2 of 3");
        assertThat(game.warnings()).isEmpty();
    }

    @Test
    void aFormSaysWhatIsWrongUntilItIsPutRight(TestGame game) {
        var user = new User(game).tap("+ New task").fill(OWNER, "  ");
        user.tap("+ Add checkpoint").tap("Tue 29 Jan").tap("22").tap("Save");
        assertThat(user.reads())
                .contains(
                        "Give the task a title.",
                        "Name the one person who owns this task.",
                        "Two checkpoints are on the same day. Move or remove one.");
        assertThat(user.focus()).isEqualTo(TITLE);

        game.type("Title");
        assertThat(user.tap("✕").reads())
                .contains("Name the one person who owns this task.")
                .doesNotContain("Give the task a title.", "Two checkpoints are on the same day. Move or remove one.");
        assertThat(user.board()).isEqualTo(Board.EMPTY);
    }

    @Test
    void backingOutOfAFormAsksOnlyIfSomethingWouldBeLost(TestGame game) {
        var user = new User(game);
        assertThat(user.tap("+ New task").tap("Cancel").reads()).contains("No tasks yet");

        user.tap("+ New task").fill(TITLE, "Half a thought").press(Key.ESCAPE, Key.ESCAPE);
        assertThat(user.tap("Keep editing").reads()).contains("Half a thought");
        assertThat(user.tap("Cancel").tap("Discard").reads()).contains("No tasks yet");
    }

    @Test
    void aTaskCanBeHandedOverAndMovedButNotIntoThePast(TestGame game) {
        var user =
                User.with(busyBoard(), game).tap("Tasks").tap("Plan the menu").tap("Edit");
        user.tap("Cook").tap("Designer").tap("Thu 24 Jan");
        assertThat(user.tap("14").reads()).contains("January 2030");
        user.tap("❯").tap("14").tap("Save");

        assertThat(user.board().task(4)).isEqualTo(task(4, "Plan the menu", "Designer", 31, 45));
        assertThat(user.board().owners()).doesNotContain("Cook");
    }

    @Test
    void editingKeepsFeedbackAndItsDates(TestGame game) {
        var user = User.with(busyBoard(), game)
                .tap("Tasks")
                .tap("Print the posters")
                .tap("Edit");
        assertThat(user.tap("Tue 8 Jan").reads()).contains("Edit task");

        assertThat(user.tap("Save").board()).isEqualTo(busyBoard());
    }

    @Test
    void deletingAsksFirstAndCompletingCanBeTakenBack(TestGame game) {
        var user = User.with(ONE_TASK, game).tap("Book the hall");
        user.tap("Complete task").tap("Continue").tap("Reopen").tap("Delete").tap("Cancel");
        assertThat(user.board()).isEqualTo(ONE_TASK);

        assertThat(user.tap("Delete").tap("Delete").reads()).contains("No tasks yet");
        assertThat(new User(game).board()).isEqualTo(Board.EMPTY);
    }

    @Test
    void anOwnerCanBeRenamedButNotToAnothersName(TestGame game) {
        var user = User.with(busyBoard(), game).tap("Owners").tap("Treasurer");
        game.keyDown(Key.LEFT_CONTROL);
        game.press(Key.A);
        game.keyUp(Key.LEFT_CONTROL);
        game.type("cook");
        assertThat(user.press(Key.ENTER).reads()).contains("Another owner has this name. Choose a different one.");

        game.type("’s mate");
        assertThat(user.press(Key.ENTER).board().owners())
                .containsExactly("Cook", "cook’s mate", "Designer", "Secretary");
    }

    @Test
    void theKeyboardAloneWillDo(TestGame game) {
        var user = new User(game).press(Key.TAB, Key.ENTER);
        game.type("Book the hall");
        user.press(Key.TAB);
        game.type("Owner A");
        user.press(Key.TAB, Key.TAB, Key.ENTER);
        assertThat(user.focus()).isEqualTo("22");
        user.press(Key.LEFT, Key.ENTER, Key.LEFT, Key.ENTER);
        assertThat(user.board().tasks()).containsExactly(task(1, "Book the hall", "Owner A", 21));

        assertThat(user.focus()).isEqualTo("Post feedback");
        user.press(Key.DOWN, Key.ENTER);
        assertThat(user.reads()).contains("Every date kept!");
    }

    @Test
    void aGamepadAloneWillDo(TestGame game) {
        var user = User.with(ONE_TASK, game);
        game.resize(390, 780);
        TestGamepad pad = game.connectGamepad();
        Consumer<String> play = buttons -> {
            for (String button : buttons.split(" ")) {
                pad.press(GamepadButton.valueOf(button));
                user.settle();
            }
        };

        play.accept("DPAD_DOWN DPAD_DOWN DPAD_DOWN SOUTH");
        assertThat(user.focus()).isEqualTo("Post feedback");
        // Opens the form and the keyboard on the screen, types a letter, and puts that away.
        play.accept("SOUTH SOUTH SOUTH EAST DPAD_DOWN DPAD_DOWN DPAD_DOWN DPAD_DOWN DPAD_RIGHT SOUTH");
        assertThat(user.board().task(1).checkpoints().get(0).feedback().note()).hasSize(1);
        assertThat(user.focus()).isEqualTo("Complete task");

        play.accept("SOUTH SOUTH EAST RIGHT_SHOULDER RIGHT_SHOULDER");
        assertThat(user.reads()).contains("★ 3 · Kept 2 of 2");
    }

    @Test
    void aPhoneShowsTheListsOrOneTaskAndBackLeavesEach(TestGame game) {
        var user = User.with(ONE_TASK, game);
        game.resize(1170, 2340, 3);
        user.settle();
        assertThat(user.tap("Book the hall").reads()).contains("Complete task").doesNotContain("Tasks");

        game.resize(2400, 1600, 2);
        user.settle();
        assertThat(user.reads()).contains("Complete task", "Tasks").doesNotContain("❮ Back");

        assertThat(user.press(Key.BACK).reads()).contains("Choose a task");
        user.press(Key.BACK);
        assertThat(game.hasEnded()).isTrue();
    }

    @Test
    void chineseIsSpokenAndTyped(TestGame game) {
        game.setLanguages("zh-CN");
        var user = new User(game).tap("+ 新建任务").tap("要做什么？");
        game.typing().compose("dingchangdi");
        game.typing().commit("订场地");
        user.fill("一个人的姓名", "负责人甲").tap("保存");

        assertThat(new User(game).reads()).contains("订场地", "负责人甲", "还有 7 天", "1月15日 周二");
    }

    @Test
    void aChangeThatCannotBeWrittenIsToldOfAndWrittenLater(TestGame game) {
        var user = User.with(ONE_TASK, game).tap("Book the hall");
        game.setStorageFull(true);
        user.tap("Complete task").tap("Continue").tap("Try again");
        assertThat(user.reads()).anyMatch(words -> words.startsWith("Your latest changes are not saved"));
        assertThat(user.toasts()).contains("It still cannot be saved.");

        game.setStorageFull(false);
        game.step(101, 0.1);
        assertThat(user.reads()).doesNotContain("Try again");

        game.setStorageFull(true);
        user.tap("Reopen");
        game.setStorageFull(false);
        assertThat(new User(game).board()).as("Quitting tries once more.").isEqualTo(ONE_TASK);
    }

    @Test
    void aSaveFromAnotherVersionIsToldOfAndKept(TestGame game) {
        byte[] newer = {0, 0, 0, 2, 42};
        game.start();
        game.director().saves().writeBlob(BoardStore.BLOB, newer);

        var user = new User(game);
        assertThat(user.reads()).anyMatch(words -> words.contains("not one that this version can read"));
        user.tap("OK")
                .tap("+ New task")
                .fill(TITLE, "Afresh")
                .fill(OWNER, "Owner A")
                .tap("Save");

        assertThat(game.director().saves().readBlob("board-kept-1")).isEqualTo(newer);
        assertThat(new User(game).reads()).contains("Afresh").doesNotContain("OK");
    }

    @ParameterizedTest
    @CsvSource({"RESTORED, its backup is in use", "LOST, has been kept", "UNREADABLE, left as it is"})
    void damageIsToldOf(SaveProblem.Kind kind, String words, TestGame game) {
        var user = new User(game);
        game.director().events().dispatch(new SaveProblem(kind, "For the developer"));

        assertThat(user.reads()).anyMatch(shown -> shown.contains(words));
    }

    @Test
    void whateverRandomInputDoesIsSaved(TestGame game) {
        var user = User.with(busyBoard(), game);
        new RandomPlayer(1).avoidKeys(Key.BACK).play(game, new Taskboard(), 30);
        Board before = user.board();

        assertThat(new User(game).board()).isEqualTo(before);
    }

    @Test
    void anIdleBoardAllocatesNothing(TestGame game) {
        User.with(ONE_TASK, game).tap("Book the hall");
        game.advance(3);

        assertThat(game.steadyAllocation(60)).isZero();
    }
}
