package dev.copra.samples.taskboard;

import static dev.copra.samples.taskboard.model.Examples.busyBoard;

import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import org.junit.jupiter.api.Test;

@CopraTest
class TaskboardPictureTest {
    @Test
    void desktop(TestGame game) {
        var user = User.with(busyBoard(), game).tap("Tasks").tap("Print the posters");
        game.step(50, 0.1);
        game.screenshot().assertMatches("desktop");

        user.tap("Owners").tap("Edit").tap("Tue 15 Jan");
        game.screenshot().assertMatches("desktop-date");
    }

    @Test
    void phoneAtTwiceTheScale(TestGame game) {
        var user = User.with(busyBoard(), game);
        game.resize(720, 1400, 2);
        game.step(50, 0.1);
        game.screenshot().assertMatches("phone-reminders");

        user.tap("+ New task").tap("Save");
        game.screenshot().assertMatches("phone-form");

        user.tap("Cancel").tap("Tasks").tap("Plan the menu").tap("Complete task");
        game.screenshot().assertMatches("phone-reward");
    }

    @Test
    void feedbackIsRoomyOnADesktopAndFitsAPhone(TestGame game) {
        var user = User.with(busyBoard(), game)
                .tap("Tasks")
                .tap("Print the posters")
                .tap("Post feedback");
        game.step(50, 0.1);
        game.screenshot().assertMatches("desktop-feedback");

        game.resize(320, 640);
        user.settle();
        game.screenshot().assertMatches("phone-feedback");
    }

    @Test
    void empty(TestGame game) {
        var user = new User(game);
        game.resize(360, 640);
        user.settle();
        game.screenshot().assertMatches("empty");
    }
}
