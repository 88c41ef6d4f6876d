package dev.copra.inspector.internal;

import dev.copra.math.internal.Decimals;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Probe;
import dev.copra.time.internal.Activity;
import dev.copra.ui.Text;
import dev.copra.ui.Widget;
import java.util.List;

/** Every running action, update and timer, with the node that it belongs to. */
final class ActionsPage extends ListPage<ActionsPage.Item> {
    private final Subject subject;

    ActionsPage(Subject subject) {
        super("Actions", 56, () -> new Line(subject), Line::show);
        this.subject = subject;
    }

    /** Nothing is put into words here, since a list of any length shows only a few rows. */
    @Override
    String collect(List<Item> out) {
        Probe probe = subject.probe();
        subject.forEachNode(node -> {
            int count = probe.countActivities(node);
            for (int index = 0; index < count; index++) {
                out.add(new Item(node, index));
            }
        });
        long actions = 0;
        for (Item item : out) {
            actions += item.index() == 0 ? item.node().getActionCount() : 0;
        }
        return Names.count(actions, "action", "actions") + " · "
                + Names.count(out.size() - actions, "timer or update", "timers and updates");
    }

    @Override
    void onClick(Item item) {
        subject.select(item.node());
    }

    private static String timeOf(Activity activity) {
        if (activity.length() == 0) {
            return "every frame";
        }
        String elapsed = Decimals.fixed(Math.max(0, activity.elapsed()), 2);
        return elapsed + (Double.isInfinite(activity.length()) ? "" : " / " + Decimals.brief(activity.length())) + " s";
    }

    /** One of a node's activities, by its place among them. */
    record Item(Node node, int index) {}

    private static final class Line extends Widget {
        private final Subject subject;
        private final Text owner = addChild(Look.line(Look.OF_KIND));
        private final Text time = addChild(Look.line(Look.MUTED));
        private final ActivityBar bar = addChild(new ActivityBar(2));

        Line(Subject subject) {
            super(PLAIN);
            this.subject = subject;
        }

        void show(Item item) {
            owner.setText(subject.describe(item.node()));
            List<Activity> activities = subject.probe().activitiesOf(item.node());
            // A row that scrolls into view may be for something that has ended since the list was made.
            bar.setVisible(item.index() < activities.size());
            if (bar.isVisible()) {
                bar.show(activities.get(item.index()));
                time.setText(item.node().isPaused() ? "paused" : timeOf(activities.get(item.index())));
            } else {
                time.setText("ended");
            }
        }

        @Override
        protected void layOut() {
            float timeLeft = getWidth() - widthOf(time);
            place(owner, 0, getHeight() - 20, timeLeft - Look.GAP, 18);
            place(time, timeLeft, getHeight() - 20, widthOf(time), 18);
            place(bar, 0, 3, getWidth(), 33);
        }
    }
}
