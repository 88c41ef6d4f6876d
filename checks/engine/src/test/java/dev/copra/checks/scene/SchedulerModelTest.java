package dev.copra.checks.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import dev.copra.time.Handle;
import dev.copra.time.Timing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The engine and a naive scheduler play the same seeded script, in which callbacks schedule, cancel, pause and resume
 * at random. Their logs must be equal. Times are multiples of 1/8 s, so that neither has any rounding to do.
 */
@CopraTest
class SchedulerModelTest {
    private static final int OWNERS = 12;

    @ParameterizedTest
    @MethodSource("seeds")
    void firesAsTheNaiveSchedulerDoes(int seed, TestGame game) {
        List<String> expected = new Naive(seed).play();
        assertThat(expected).hasSizeGreaterThan(500);
        assertThat(new Real(seed, game).play()).isEqualTo(expected);
    }

    static IntStream seeds() {
        return IntStream.range(0, 25);
    }

    private abstract static class Script {
        private final Random random;
        private final List<String> log = new ArrayList<>();
        private int timersMade;

        Script(int seed) {
            random = new Random(seed);
        }

        abstract void frame(float dt);

        abstract void scheduleUpdate(int owner, int priority);

        abstract void unscheduleUpdate(int owner);

        abstract void schedule(int owner, int id, float interval, int times);

        abstract void cancel(int id);

        abstract void setPaused(int owner, boolean paused);

        final List<String> play() {
            for (int frame = 0; frame < 300; frame++) {
                meddle();
                log.add("frame");
                frame(random.nextInt(4) / 8f);
            }
            return log;
        }

        final void fired(String what) {
            log.add(what);
            if (random.nextInt(3) == 0) {
                meddle();
            }
        }

        private void meddle() {
            int owner = random.nextInt(OWNERS);
            switch (random.nextInt(8)) {
                case 0, 1 -> scheduleUpdate(owner, random.nextInt(3) - 1);
                case 2 -> unscheduleUpdate(owner);
                case 3 -> schedule(owner, OWNERS + timersMade++, random.nextInt(4) / 8f, 1 + random.nextInt(3));
                case 4 -> cancel(OWNERS + timersMade - 1 - random.nextInt(5));
                default -> setPaused(owner, random.nextInt(3) == 0);
            }
        }
    }

    private static final class Real extends Script {
        private final TestGame game;
        private final List<Node> nodes = new ArrayList<>();
        private final Map<Integer, Handle> timers = new HashMap<>();

        Real(int seed, TestGame game) {
            super(seed);
            this.game = game;
            Scene scene = game.start();
            game.director().setMaxDeltaTime(1);
            for (int owner = 0; owner < OWNERS; owner++) {
                String name = "update " + owner;
                nodes.add(scene.addChild(new Node() {
                    @Override
                    protected void update(float dt) {
                        fired(name + " " + dt);
                    }
                }));
                // A timer that never fires pins each node's place in the order of timers.
                nodes.get(owner).scheduleOnce(1e6f, () -> fired("never"));
            }
        }

        @Override
        void frame(float dt) {
            game.step(1, dt);
        }

        @Override
        void scheduleUpdate(int owner, int priority) {
            nodes.get(owner).scheduleUpdate(priority);
        }

        @Override
        void unscheduleUpdate(int owner) {
            nodes.get(owner).unscheduleUpdate();
        }

        @Override
        void schedule(int owner, int id, float interval, int times) {
            Timing timing = Timing.every(interval).times(times);
            timers.put(id, nodes.get(owner).schedule(timing, dt -> fired("timer " + id + " " + dt)));
        }

        @Override
        void cancel(int id) {
            Optional.ofNullable(timers.get(id)).ifPresent(Handle::cancel);
        }

        @Override
        void setPaused(int owner, boolean paused) {
            if (paused) {
                nodes.get(owner).pause();
            } else {
                nodes.get(owner).resume();
            }
        }
    }

    private static final class Naive extends Script {
        private final boolean[] paused = new boolean[OWNERS];

        /** Priority and arrival as one sortable number, for each owner that has an update. */
        private final Map<Integer, Long> updates = new HashMap<>();

        private final List<NaiveTimer> timers = new ArrayList<>();
        private int arrivals;

        Naive(int seed) {
            super(seed);
        }

        @Override
        void frame(float dt) {
            for (int owner = updateAfter(Long.MIN_VALUE); owner >= 0; ) {
                long place = updates.get(owner);
                if (!paused[owner]) {
                    fired("update " + owner + " " + dt);
                }
                owner = updateAfter(place);
            }
            for (int owner = 0; owner < OWNERS; owner++) {
                for (int i = 0; i < timers.size(); i++) {
                    if (timers.get(i).owner == owner && !paused[owner]) {
                        advance(timers.get(i), dt);
                    }
                }
            }
        }

        private int updateAfter(long place) {
            return updates.entrySet().stream()
                    .filter(entry -> entry.getValue() > place)
                    .min(Map.Entry.comparingByValue())
                    .map(Map.Entry::getKey)
                    .orElse(-1);
        }

        private void advance(NaiveTimer timer, float dt) {
            if (timer.elapsed < 0) {
                timer.elapsed = 0;
                return;
            }
            timer.elapsed += dt;
            while (timer.times > 0 && !paused[timer.owner] && timer.elapsed >= timer.interval) {
                timer.elapsed -= timer.interval;
                timer.times--;
                fired("timer " + timer.id + " " + (timer.interval > 0 ? timer.interval : dt));
                if (timer.interval == 0) {
                    break;
                }
            }
        }

        @Override
        void scheduleUpdate(int owner, int priority) {
            if (!updates.containsKey(owner) || updates.get(owner) >> 32 != priority) {
                updates.put(owner, (long) priority << 32 | arrivals++);
            }
        }

        @Override
        void unscheduleUpdate(int owner) {
            updates.remove(owner);
        }

        @Override
        void schedule(int owner, int id, float interval, int times) {
            timers.add(new NaiveTimer(owner, id, interval, times));
        }

        @Override
        void cancel(int id) {
            timers.stream().filter(timer -> timer.id == id).forEach(timer -> timer.times = 0);
        }

        @Override
        void setPaused(int owner, boolean nowPaused) {
            paused[owner] = nowPaused;
        }
    }

    private static final class NaiveTimer {
        final int owner;
        final int id;
        final float interval;
        int times;
        float elapsed = -1;

        NaiveTimer(int owner, int id, float interval, int times) {
            this.owner = owner;
            this.id = id;
            this.interval = interval;
            this.times = times;
        }
    }
}
