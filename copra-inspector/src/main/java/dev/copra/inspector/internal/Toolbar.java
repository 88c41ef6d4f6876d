package dev.copra.inspector.internal;

import dev.copra.ui.Box;
import dev.copra.ui.Button;
import dev.copra.ui.Row;
import dev.copra.ui.Spacer;
import dev.copra.ui.Widget;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The buttons that pick, pause, step, slow and close. */
final class Toolbar {
    private static final int[] SLOWDOWNS = {1, 2, 4, 10};
    private static final List<String> SPEED_NAMES = List.of("1×", "½", "¼", "⅒");

    private final Session session;
    private final Runnable afterClick;
    private final Icon pauseIcon = new Icon(Icon.Kind.PAUSE);
    private final Button pick;
    private final Button pause;
    private final List<Button> speeds = new ArrayList<>();
    private final Set<Button> lit = new HashSet<>();
    private final Box row;

    Toolbar(Session session, Runnable afterClick) {
        this.session = session;
        this.afterClick = afterClick;
        Pace pace = session.pace;
        pick = button("pick", () -> session.picking = !session.picking).setIcon(new Icon(Icon.Kind.PICK));
        pause = button("pause", () -> pace.setPaused(!pace.isPaused())).setIcon(pauseIcon);
        Button step = button("step", pace::step).setIcon(new Icon(Icon.Kind.STEP));
        row = new Row(pick, new Spacer(), pause, step, new Spacer()).setGap(3);
        for (int i = 0; i < SLOWDOWNS.length; i++) {
            int slowdown = SLOWDOWNS[i];
            Button speed = button("speed 1/" + slowdown, () -> pace.setSpeed(1.0 / slowdown));
            speeds.add(row.addChild(speed.setText(SPEED_NAMES.get(i))));
        }
        row.addChild(new Spacer());
        row.addChild(button("close", () -> session.setOpen(false)).setIcon(new Icon(Icon.Kind.CLOSE)));
        // The keys stay with the game, so that one can be held down while stepping.
        row.setFocusable(false);
    }

    Widget widget() {
        return row;
    }

    void refresh() {
        light(pick, session.picking);
        light(pause, session.pace.isPaused());
        pauseIcon.setKind(session.pace.isPaused() ? Icon.Kind.PLAY : Icon.Kind.PAUSE);
        for (int i = 0; i < SLOWDOWNS.length; i++) {
            light(speeds.get(i), session.pace.speed() == 1.0 / SLOWDOWNS[i]);
        }
    }

    private Button button(String name, Runnable action) {
        var button = new Button("", () -> {
            action.run();
            afterClick.run();
        });
        button.setName(name);
        return button;
    }

    private void light(Button button, boolean on) {
        if (on ? lit.add(button) : lit.remove(button)) {
            button.setStyle(on ? Button.PRIMARY : Button.STYLE);
        }
    }
}
