package dev.copra.checks.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.MouseButton;
import dev.copra.math.Vec2;
import dev.copra.nodes.Label;
import dev.copra.samples.taskboard.Taskboard;
import dev.copra.saves.SaveProblem;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.nio.charset.StandardCharsets;
import java.time.OffsetDateTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The unchanged app gets the same clicks, typing and dates in the browser and on the desktop, which says where to click. */
@CopraTest
@ExtendWith(Chromium.class)
class TaskboardTest {
    private static final int WIDTH = 400;
    private static final int HEIGHT = 640;
    private static final String SAVE = "copra/copra-taskboard/blob-board.save";

    private Tab tab;
    private TestGame desktop;

    @BeforeEach
    void open(Tab newTab, TestGame newDesktop) {
        tab = newTab;
        desktop = newDesktop;
    }

    @ParameterizedTest
    @EnumSource
    void aTaskIsAddedRemindedOfAndCompletedAcrossReloads(Code code) {
        // In UTC it is still the 14th.
        tab.devTools("Emulation.setTimezoneOverride", "timezoneId", "Asia/Shanghai");
        tab.inject("Date.now = () => Date.parse(sessionStorage.now ?? '2030-01-15T01:00+08:00');");
        tab.resize(WIDTH, HEIGHT, 1);
        tab.playSample("taskboard", code);
        startDesktop();

        click("+ New task");
        type("Book the hall");
        click("One person’s name");
        type("Owner A");
        click("Tue 22 Jan");
        click("17");
        click("Save");
        assertAlike("added-" + code.word());
        assertSavedAlike();

        tab.eval("sessionStorage.now = '2030-01-18T00:00+08:00'");
        desktop.setDateTime(OffsetDateTime.parse("2030-01-18T00:00+08:00"));
        settle();
        assertAlike("overdue-" + code.word());

        reload();
        click("No feedback: Checkpoint 1");
        type("订好了");
        click("Post");
        click("Complete task");
        assertSavedAlike();

        String saved = saved();
        tab.eval("localStorage.setItem(arguments[0], arguments[1])", SAVE, saved.replace("hall", "hell"));
        reload();
        assertThat(saved()).isEqualTo(saved);
        assertThat(tab.complaints()).singleElement().asString().contains("is damaged");
        desktop.director().events().dispatch(new SaveProblem(SaveProblem.Kind.RESTORED, "As in the browser"));
        settle();
        click("Owners");
        assertAlike("restored-" + code.word());
    }

    private void startDesktop() {
        desktop.start(new Taskboard());
        desktop.resize(WIDTH, HEIGHT);
        settle();
    }

    private void reload() {
        tab.reload();
        tab.runFirstFrame();
        startDesktop();
    }

    private void settle() {
        tab.step(4, 100);
        desktop.step(4, 0.1);
    }

    private void click(String words) {
        Scene scene = desktop.scene(Scene.class);
        Node label = scene.getChild(scene.getChildCount() - 1).getDescendants(Label.class).stream()
                .filter(candidate -> candidate.isShown() && candidate.getText().equals(words))
                .findFirst()
                .orElseThrow(() -> new AssertionError("Nothing says " + words));
        Vec2 middle = label.convertToScreenSpace(label.getWidth() / 2, label.getHeight() / 2);
        tab.click(Math.round(middle.x()), Math.round(HEIGHT - middle.y()));
        desktop.mouseDown(MouseButton.LEFT, middle.x(), middle.y());
        desktop.mouseUp(MouseButton.LEFT, middle.x(), middle.y());
        settle();
    }

    private void type(String text) {
        tab.devTools("Input.insertText", "text", text);
        desktop.type(text);
        settle();
    }

    private String saved() {
        return (String) tab.eval("localStorage.getItem(arguments[0])", SAVE);
    }

    private void assertSavedAlike() {
        byte[] board = desktop.director().saves().readBlob("board");
        assertThat(saved()).contains(new String(board, StandardCharsets.ISO_8859_1));
    }

    private void assertAlike(String name) {
        // The browser rasterises text in its own way, so only large differences count.
        tab.screenshot().assertLike(Picture.of(desktop.screenshot()), "taskboard-" + name, 96, 0.02);
    }
}
