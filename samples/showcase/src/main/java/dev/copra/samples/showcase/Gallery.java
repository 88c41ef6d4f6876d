package dev.copra.samples.showcase;

import dev.copra.input.Key;
import dev.copra.input.KeyPressed;
import dev.copra.scene.Director;
import dev.copra.scene.ResolutionPolicy;
import dev.copra.scene.Scene;
import java.util.List;
import java.util.function.Supplier;

/** Moves between the front page, a topic's menu and the pages. */
final class Gallery {
    /** After every node, so that a page can keep a key for itself by stopping its propagation. */
    private static final int KEY_PRIORITY = 1;

    private final Director director;
    private final Bar bar;
    private Topic topic = Topic.BASICS;
    private int pageIndex;
    private Level level = Level.TOPICS;

    private enum Level {
        TOPICS,
        PAGES,
        PAGE
    }

    Gallery(Director director) {
        this.director = director;
        bar = director.overlay().addChild(new Bar(this));
        director.events().on(KeyPressed.class, KEY_PRIORITY, this::onKey);
    }

    void showTopics() {
        show(Level.TOPICS, () -> new TopicMenu(this, topic));
    }

    void showTopic(Topic chosen) {
        pageIndex = chosen == topic ? pageIndex : 0;
        topic = chosen;
        show(Level.PAGES, () -> new PageMenu(this, topic, pageIndex));
    }

    void showPage(Topic chosen, int index) {
        topic = chosen;
        pageIndex = index;
        bar.describe(topic, index);
        show(Level.PAGE, topic.pages().get(index).scene());
    }

    /** Moves by -1 or 1 pages, on into the neighbouring topic, or with 0 starts the page again. */
    void turn(int step) {
        List<Topic> topics = List.of(Topic.values());
        Topic next = topic;
        int index = pageIndex + step;
        while (index < 0 || index >= next.pages().size()) {
            next = topics.get(Math.floorMod(topics.indexOf(next) + step, topics.size()));
            index = step > 0 ? 0 : next.pages().size() - 1;
        }
        showPage(next, index);
    }

    void goBack() {
        if (level == Level.PAGE) {
            showTopic(topic);
        } else {
            showTopics();
        }
    }

    private void onKey(KeyPressed press) {
        Key key = press.key();
        if (press.repeat()) {
            return;
        }
        if (key == Key.BACK && level == Level.TOPICS) {
            director.end();
        } else if (key == Key.BACK || (key == Key.ESCAPE && level != Level.TOPICS)) {
            goBack();
        } else if (level == Level.PAGE && (key == Key.PAGE_UP || key == Key.PAGE_DOWN)) {
            turn(key == Key.PAGE_UP ? -1 : 1);
        }
    }

    private void show(Level newLevel, Supplier<? extends Scene> scene) {
        level = newLevel;
        bar.setVisible(level == Level.PAGE);
        undoWhatPagesChange();
        // The page that is leaving runs until the end of this frame, and could still push a scene over the next.
        Scene leaving = director.getRunningScene();
        if (leaving != null) {
            leaving.setTreePaused(true);
        }
        director.popToRootScene();
        director.replaceScene(scene.get());
    }

    /** Pages are written like whole games, and need not tidy up after themselves. */
    private void undoWhatPagesChange() {
        director.resume();
        director.scheduler().setTimeScale(1);
        director.setClearColor(Look.BACKGROUND);
        director.setStatsVisible(false);
        director.view().setDesignResolution(Showcase.WIDTH, Showcase.HEIGHT, ResolutionPolicy.SHOW_ALL);
        director.assets()
                .setVariants(List.of(Showcase.SHARP_ART), director.view().getScaleX());
        director.device().setAccelerometerEnabled(false);
        director.languages().choose(null);
        director.audio().stopAll();
        director.audio().music().setVolume(1);
        director.audio().effects().setVolume(1);
    }
}
