package dev.copra.samples.taskboard;

import dev.copra.graphics.Insets;
import dev.copra.input.GamepadButton;
import dev.copra.input.GamepadPressed;
import dev.copra.input.Key;
import dev.copra.input.KeyPressed;
import dev.copra.math.Rect;
import dev.copra.samples.taskboard.model.Board;
import dev.copra.samples.taskboard.model.Checkpoint;
import dev.copra.samples.taskboard.model.Reminder;
import dev.copra.samples.taskboard.model.Standing;
import dev.copra.samples.taskboard.model.Task;
import dev.copra.scene.Scene;
import dev.copra.scene.ViewChanged;
import dev.copra.ui.Align;
import dev.copra.ui.Anchor;
import dev.copra.ui.Box;
import dev.copra.ui.Column;
import dev.copra.ui.Panel;
import dev.copra.ui.Row;
import dev.copra.ui.Screen;
import dev.copra.ui.Tabs;
import dev.copra.ui.Toast;
import dev.copra.ui.Ui;
import dev.copra.ui.Widget;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The one screen: three lists, and the chosen task beside them or, where that does not fit, in their place. Every change
 * goes through {@link #change}, which saves the board and shows it afresh.
 */
final class BoardScene extends Scene {
    private static final float SIDE_BY_SIDE_WIDTH = 760;
    private static final float SIDE_BY_SIDE_HEIGHT = 480;
    private static final float LISTS_WIDTH = 390;
    private static final float WIDEST = 1160;
    private static final float WIDEST_ALONE = 720;

    private static final int TASKS_TAB = 0;
    private static final int REMINDERS_TAB = 1;
    private static final int OWNERS_TAB = 2;

    private final BoardStore store = new BoardStore(getDirector().saves());
    private final Header header = new Header(() -> new TaskForm(this, null).open());
    private final SaveBanner banner = new SaveBanner(store);
    private final ListPage<Task> tasks =
            new ListPage<>(new EmptyState("✎", "tasks.none"), (card, task) -> card.show(task, today()), this::select);
    private final ListPage<Reminder> reminders = new ListPage<>(
            new EmptyState("✓", "reminders.none"), (card, reminder) -> card.show(reminder, today()), this::follow);
    private final ListPage<Standing> owners = new ListPage<>(
            new EmptyState("★", "owners.none"), Card::show, standing -> new OwnerForm(this, standing).open());
    private final Tabs tabs = new Tabs().addTab("", tasks).addTab("", reminders).addTab("", owners);
    private final Widget noTask = new Panel(new EmptyState("❮", "task.none")).grow();
    private final Box panes = new Row(tabs, noTask).setAlignItems(Align.FILL).setGap(16);
    private final Box page = new Column(header, banner, panes).setGap(14);

    private OffsetDateTime now = getDirector().device().dateTime();
    private @Nullable TaskPane pane;

    BoardScene() {
        tabs.setGrow(0);
        panes.grow();
        var screen = addChild(new Screen());
        screen.setStyle(Screen.OPAQUE);
        screen.setPadding(new Insets(0, 16, 0, 12));
        screen.add(page, new Anchor(Align.CENTER, Align.FILL));

        on(ViewChanged.class, change -> arrange());
        on(KeyPressed.class, this::onKey);
        on(GamepadPressed.class, press -> {
            if (press.button() == GamepadButton.EAST) {
                select(null);
            }
        });
        getDirector().languages().watch(this, this::refresh);
        scheduleUpdate();
        if (remind()) {
            tabs.setSelectedIndex(REMINDERS_TAB);
        }
    }

    Board board() {
        return store.board();
    }

    LocalDate today() {
        return now.toLocalDate();
    }

    void change(Board board) {
        store.change(board);
        refresh();
    }

    /** Adds or replaces a task, and shows it. */
    void put(Task task) {
        store.change(board().with(task));
        refresh(board().task(task.id()));
        focusPane();
    }

    /** Shows a task in full, or with null none. */
    void select(@Nullable Task task) {
        showTask(task);
        if (!tabs.isVisible()) {
            focusPane();
        }
    }

    @Override
    protected void update(float dt) {
        LocalDate before = today();
        now = getDirector().device().dateTime();
        if (!today().equals(before)) {
            refresh();
            remind();
        }
    }

    private void onKey(KeyPressed press) {
        if (press.key() == Key.BACK && pane == null) {
            getDirector().end();
        } else if (press.key() == Key.BACK || press.key() == Key.ESCAPE) {
            select(null);
        }
    }

    private void follow(Reminder reminder) {
        select(reminder.task());
        Checkpoint checkpoint = reminder.checkpoint();
        if (checkpoint != null) {
            new FeedbackForm(this, reminder.task(), checkpoint).open();
        }
    }

    /** Speaks up if anything is due today or overdue, and tells whether it is. */
    private boolean remind() {
        long owed = board().reminders(today()).stream()
                .filter(reminder -> reminder.timing().isOwed())
                .count();
        if (owed > 0) {
            Toast.show(Words.of("reminders.toast", owed));
        }
        return owed > 0;
    }

    private void refresh() {
        refresh(pane == null ? null : board().task(pane.task().id()));
    }

    private void refresh(@Nullable Task shown) {
        Board board = board();
        List<Reminder> due = board.reminders(today());
        header.show(board, today());
        banner.refresh();
        tabs.setTitle(TASKS_TAB, Words.of("tasks"))
                .setTitle(REMINDERS_TAB, Words.of("reminders", due.size()))
                .setTitle(OWNERS_TAB, Words.of("owners"));
        tasks.show(board.byUrgency());
        reminders.show(due);
        owners.show(board.standings(today()));
        showTask(shown);
    }

    private void showTask(@Nullable Task task) {
        TaskPane earlier = pane;
        pane = task == null ? null : panes.addChild(new TaskPane(this, task));
        if (earlier != null) {
            if (pane != null && pane.task().id() == earlier.task().id()) {
                pane.carryOnFrom(earlier);
            }
            earlier.removeFromParent();
        }
        arrange();
    }

    /** Only for keys and gamepads: the focus would scroll the task under a pointer. */
    private void focusPane() {
        if (pane != null && Ui.current().isFocusVisible()) {
            pane.focusNextStep();
        }
    }

    private void arrange() {
        Rect area = getDirector().view().getSafeArea();
        boolean sideBySide = area.width() >= SIDE_BY_SIDE_WIDTH
                && area.height() >= SIDE_BY_SIDE_HEIGHT
                && !board().tasks().isEmpty();
        float margin = sideBySide ? 24 : 12;
        float width = Math.max(0, Math.min(area.width() - 2 * margin, sideBySide ? WIDEST : WIDEST_ALONE));
        page.setFixedWidth(width);
        header.setVisible(sideBySide || pane == null);
        tabs.setVisible(sideBySide || pane == null);
        tabs.setFixedWidth(sideBySide ? LISTS_WIDTH : width);
        noTask.setVisible(sideBySide && pane == null);
        tasks.list.setSelectedIndex(
                sideBySide && pane != null ? board().byUrgency().indexOf(pane.task()) : -1);
        if (pane != null) {
            pane.setAlone(!sideBySide);
        }
    }
}
