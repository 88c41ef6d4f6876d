package dev.copra.samples.showcase;

import dev.copra.app.Application;
import dev.copra.checks.soak.Guide;
import dev.copra.nodes.Label;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tours the pages in order, fast enough to have seen them all while the gauges warm up. */
public final class ShowcaseGuide implements Guide {
    private static final int SECONDS_A_PAGE = 2;

    private final List<Stop> tour = new ArrayList<>();
    private @Nullable Gallery gallery;

    private record Stop(Topic topic, int index, Page page) {}

    public ShowcaseGuide() {
        for (Topic topic : Topic.values()) {
            List<Page> pages = topic.pages();
            for (int i = 0; i < pages.size(); i++) {
                tour.add(new Stop(topic, i, pages.get(i)));
            }
        }
    }

    @Override
    public Application application() {
        return new Showcase(opened -> {
            gallery = opened;
            opened.showTopics();
        });
    }

    @Override
    public Set<String> places() {
        return tour.stream()
                .map(stop -> stop.page().title() + ": " + stop.page().summary())
                .collect(Collectors.toSet());
    }

    /** Reads the bar, since the player turns pages too. */
    @Override
    public String place(TestGame game) {
        Bar bar = game.director().overlay().getDescendants(Bar.class).get(0);
        List<Label> labels = bar.getDescendants(Label.class);
        return bar.isVisible() ? labels.get(0).getText() + ": " + labels.get(2).getText() : "a menu";
    }

    @Override
    public void urge(TestGame game, int second) {
        if (second % SECONDS_A_PAGE == 0) {
            Stop stop = tour.get(second / SECONDS_A_PAGE % tour.size());
            Objects.requireNonNull(gallery).showPage(stop.topic(), stop.index());
        }
    }

    @Override
    public void goHome(TestGame game) {
        Objects.requireNonNull(gallery).showTopics();
    }
}
