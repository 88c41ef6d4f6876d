package dev.copra.checks.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.input.TouchPhase;
import dev.copra.scene.Listener;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Finger;
import dev.copra.testkit.TestGame;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random changes to listeners and their nodes, also from inside listeners, against a simple model. */
@CopraTest
class ListenerModelTest {
    private final List<Node> nodes = new ArrayList<>();
    private final List<Entry> entries = new ArrayList<>();
    private Random random;
    private TestGame game;
    private Scene scene;
    private int arrivals;
    private int depth;
    private int deliveries;

    private static final class Entry {
        Listener handle;
        Node node;
        int priority;
        boolean enabled = true;
        boolean removed;
    }

    /** Carries the listeners that the model says are still due to hear it, in order. */
    private record Ping(ArrayDeque<Entry> due) {}

    @ParameterizedTest
    @MethodSource("seeds")
    void eventsReachWhomTheModelSaysInItsOrder(int seed, TestGame game) {
        start(seed, game);
        for (int round = 0; round < 400; round++) {
            meddle(this::addPingListener);
            ping();
        }
        assertThat(deliveries).isGreaterThan(1000);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyClaimedTouchEndsOrIsCancelledExactlyOnce(int seed, TestGame game) {
        start(seed, game);
        Map<Entry, Set<Integer>> claims = new HashMap<>();
        for (int round = 0; round < 1500; round++) {
            int finger = random.nextInt(4);
            switch (random.nextInt(12)) {
                case 0, 1, 2 -> game.touchDown(finger, 5, 5);
                case 3, 4 -> game.touchMove(finger, 6, 6);
                case 5, 6 -> game.touchUp(finger, 7, 7);
                case 7 -> game.touch(TouchPhase.CANCELLED, new Finger(finger, 1, 1));
                default -> meddle(entry -> addTouchListener(entry, claims));
            }
        }
        game.loseFocus();

        assertThat(deliveries).isGreaterThan(100);
        claims.forEach(
                (entry, open) -> assertThat(entry.removed || open.isEmpty()).isTrue());
    }

    static IntStream seeds() {
        return IntStream.range(0, 20);
    }

    private void start(int seed, TestGame started) {
        random = new Random(seed);
        game = started;
        scene = game.start();
        for (int i = 0; i < 10; i++) {
            nodes.add((i < 3 ? scene : nodes.get(random.nextInt(i))).addChild(arrive(new Node())));
        }
    }

    private void ping() {
        Ping ping = new Ping(new ArrayDeque<>(modelOrder()));
        depth++;
        game.director().events().dispatch(ping);
        depth--;
        assertThat(ping.due()).isEmpty();
    }

    private void addPingListener(Entry entry) {
        Consumer<Ping> listener = ping -> {
            deliveries++;
            assertThat(hears(entry)).isTrue();
            assertThat(ping.due().poll()).isSameAs(entry);
            meddle(this::addPingListener);
            if (depth < 3 && random.nextInt(15) == 0) {
                ping();
            }
            skipDeaf(ping.due());
        };
        entry.handle = entry.node != null
                ? entry.node.on(Ping.class, listener)
                : game.director().events().on(Ping.class, entry.priority, listener);
    }

    private void addTouchListener(Entry entry, Map<Entry, Set<Integer>> claims) {
        Set<Integer> open = claims.computeIfAbsent(entry, key -> new HashSet<>());
        Runnable interfere = () -> {
            deliveries++;
            assertThat(entry.removed).isFalse();
            if (random.nextInt(10) == 0) {
                game.director().events().stopPropagation();
            } else if (random.nextInt(4) == 0) {
                meddle(another -> addTouchListener(another, claims));
            }
        };
        TouchListener listener = new TouchListener() {
            @Override
            public boolean onTouchBegan(Touch touch) {
                assertThat(open).doesNotContain(touch.index());
                interfere.run();
                return random.nextBoolean() && open.add(touch.index());
            }

            @Override
            public void onTouchMoved(Touch touch) {
                assertThat(open).contains(touch.index());
                interfere.run();
            }

            @Override
            public void onTouchEnded(Touch touch) {
                assertThat(open.remove(touch.index())).isTrue();
                interfere.run();
            }

            @Override
            public void onTouchCancelled(Touch touch) {
                onTouchEnded(touch);
            }
        };
        entry.handle = entry.node != null
                ? entry.node.onTouch(listener)
                : game.director().events().onTouch(entry.priority, listener);
        entry.handle.setSwallowing(random.nextInt(4) == 0);
    }

    private void meddle(Consumer<Entry> register) {
        Node node = nodes.get(random.nextInt(nodes.size()));
        int choice = entries.isEmpty() ? 0 : random.nextInt(8);
        if (choice < 2 && entries.size() < 20) {
            Entry entry = new Entry();
            entry.priority = random.nextInt(3) == 0 ? random.nextInt(5) - 2 : 0;
            entry.node = entry.priority == 0 ? node : null;
            entries.add(entry);
            register.accept(entry);
            return;
        }
        Entry entry = entries.get(random.nextInt(entries.size()));
        switch (choice) {
            case 2 -> {
                entry.removed = true;
                entries.remove(entry);
                entry.handle.cancel();
            }
            case 3 -> {
                entry.enabled = random.nextInt(3) > 0;
                entry.handle.setEnabled(entry.enabled);
            }
            case 4 -> {
                if (node.getParent() != null) {
                    arrive(node).getParent().reorderChild(node, random.nextInt(3) - 1);
                }
            }
            case 5 -> node.setGlobalZOrder(random.nextInt(4) == 0 ? random.nextInt(3) - 1 : 0);
            case 6 -> node.setTreePaused(random.nextInt(5) == 0);
            default -> {
                if (node.getParent() == null) {
                    scene.addChild(arrive(node));
                } else if (random.nextInt(3) == 0) {
                    node.removeFromParent();
                }
            }
        }
    }

    private List<Entry> modelOrder() {
        List<Node> drawn = new ArrayList<>();
        collect(scene, drawn);
        drawn.sort(Comparator.comparing(Node::getGlobalZOrder));
        ArrayDeque<Entry> order = new ArrayDeque<>();
        entries.stream()
                .filter(entry -> entry.node == null || entry.node.isRunning())
                .sorted(Comparator.<Entry>comparingInt(entry -> entry.priority)
                        .thenComparing(entry -> -drawn.indexOf(entry.node)))
                .forEach(order::add);
        skipDeaf(order);
        return new ArrayList<>(order);
    }

    private Node arrive(Node node) {
        node.setTag(arrivals++);
        return node;
    }

    private static void collect(Node node, List<Node> drawn) {
        List<Node> children = new ArrayList<>(node.getChildren());
        children.sort(Comparator.comparing(Node::getZOrder).thenComparing(Node::getTag));
        children.stream().filter(child -> child.getZOrder() < 0).forEach(child -> collect(child, drawn));
        drawn.add(node);
        children.stream().filter(child -> child.getZOrder() >= 0).forEach(child -> collect(child, drawn));
    }

    private static void skipDeaf(ArrayDeque<Entry> due) {
        while (!due.isEmpty() && !hears(due.peek())) {
            due.poll();
        }
    }

    private static boolean hears(Entry entry) {
        return !entry.removed
                && entry.enabled
                && (entry.node == null || (entry.node.isRunning() && !entry.node.isPaused()));
    }
}
