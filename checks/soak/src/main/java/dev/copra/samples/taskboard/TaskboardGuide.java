package dev.copra.samples.taskboard;

import dev.copra.app.Application;
import dev.copra.checks.soak.Guide;
import dev.copra.samples.taskboard.model.Board;
import dev.copra.samples.taskboard.model.Checkpoint;
import dev.copra.samples.taskboard.model.Task;
import dev.copra.testkit.TestGame;
import dev.copra.ui.Popup;
import dev.copra.ui.Tabs;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Keeps the board stocked and opens each form in turn. At home the board is put back, since a user's tasks are no leak. */
public final class TaskboardGuide implements Guide {
    private static final int TASKS = 6;
    private static final int SECONDS_BETWEEN_FORMS = 10;
    private static final int MORE_THAN_FIT = 30;
    private static final String LONGER_THAN_ANY_FIELD = "long ".repeat(30).strip();

    public TaskboardGuide() {}

    @Override
    public Application application() {
        return new Taskboard();
    }

    @Override
    public Set<String> places() {
        return Set.of("the lists", "a task", "a dialog");
    }

    @Override
    public String place(TestGame game) {
        BoardScene scene = game.scene(BoardScene.class);
        if (scene.getChild(scene.getChildCount() - 1) instanceof Popup) {
            return "a dialog";
        }
        return scene.getDescendants(TaskPane.class).isEmpty() ? "the lists" : "a task";
    }

    @Override
    public void urge(TestGame game, int second) {
        if (second == 0) {
            fillTheRows(game);
        }
        if (second % SECONDS_BETWEEN_FORMS != 0) {
            return;
        }
        BoardScene scene = game.scene(BoardScene.class);
        closeDialogs(scene);
        int turn = second / SECONDS_BETWEEN_FORMS;
        Task task = example(1 + turn % TASKS, scene.today());
        scene.put(task);
        switch (turn % 7) {
            case 1 -> new TaskForm(scene, null).open();
            case 2 -> new TaskForm(scene, task).open();
            case 3 -> new FeedbackForm(scene, task, task.checkpoints().get(0)).open();
            case 4 ->
                new OwnerForm(scene, scene.board().standings(scene.today()).get(0)).open();
            case 5 -> RewardDialog.open(scene, example(TASKS, scene.today()).completedOn(scene.today()));
            default -> {}
        }
    }

    @Override
    public void goHome(TestGame game) {
        putBack(game.scene(BoardScene.class));
    }

    /**
     * Each list keeps as many rows as it has ever shown, and each row keeps room for its longest text. Random play would
     * take hours to bring them to their largest, and look like a leak meanwhile.
     */
    private static void fillTheRows(TestGame game) {
        BoardScene scene = game.scene(BoardScene.class);
        List<Checkpoint> overdue =
                List.of(new Checkpoint(LONGER_THAN_ANY_FIELD, scene.today().minusDays(1)));
        game.resize(1260, 960, 1);
        scene.change(new Board(IntStream.rangeClosed(1, MORE_THAN_FIT)
                .mapToObj(id -> new Task(id, LONGER_THAN_ANY_FIELD, id + LONGER_THAN_ANY_FIELD, "", overdue, null))
                .toList()));
        Tabs tabs = scene.getDescendants(Tabs.class).get(0);
        for (int tab = tabs.getTabCount() - 1; tab >= 0; tab--) {
            tabs.setSelectedIndex(tab);
            game.advance(1);
        }
        putBack(scene);
    }

    private static void putBack(BoardScene scene) {
        closeDialogs(scene);
        scene.select(null);
        scene.change(new Board(IntStream.rangeClosed(1, TASKS)
                .mapToObj(id -> example(id, scene.today()))
                .toList()));
    }

    private static void closeDialogs(BoardScene scene) {
        scene.getDescendants(Popup.class).forEach(Popup::close);
    }

    private static Task example(int id, LocalDate today) {
        List<Checkpoint> checkpoints =
                List.of(new Checkpoint("Draft", today.plusDays(id - 3)), new Checkpoint("", today.plusDays(id)));
        return new Task(id, "Task " + id, "Owner " + id % 3, "", checkpoints, null);
    }
}
