package dev.copra.samples.counting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.GamepadButton;
import dev.copra.input.Key;
import dev.copra.input.MouseButton;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.testkit.AudibleSound;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import dev.copra.testkit.TestGamepad;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class CountingTest {
    private static final int FEEDING = 0;
    private static final int BALLOONS = 1;
    private static final int FEEDING_WITH_SPARES = 5;
    private static final int THREE_KINDS = 12;
    private static final int THREE_PLATES = 14;

    @ParameterizedTest
    @CsvSource({"en-GB, Counting Picnic, Well done!", "zh-CN, 野餐数一数, 你真棒！"})
    void fiveRoundsLeadToAPartyAndThenToMore(String language, String title, String praise, TestGame game) {
        game.setLanguages(language);
        game.useBrowserLoading().start(new Counting());
        Child child = new Child(game);
        assertThat(child.texts()).containsExactly(title);

        child.pressPlay();
        for (int round = 0; round < 5; round++) {
            child.playRound();
        }
        assertThat(child.texts()).containsExactly(praise);
        assertThat(game.audibleMusic()).isEqualTo("sounds/picnic.ogg");

        child.pressPlay();
        assertThat(child.scene()).isInstanceOf(RoundScene.class);
        game.start(new Counting());
        assertThat(Progress.roundsPlayed()).isEqualTo(5);
        assertThat(game.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 5, 10})
    void theNumbersGrowFromTwoToTheLimitAndEveryTargetIsLargeAndApart(int limit, TestGame game) {
        Child child = Child.beginningAfter(0, game);
        Progress.setLimit(limit);
        List<Integer> numbers = new ArrayList<>();
        while (Progress.roundsPlayed() < 45) {
            if (child.scene() instanceof PartyScene) {
                child.pressPlay();
            }
            numbers.add(child.all(Guest.class).stream()
                    .mapToInt(guest -> guest.order.total())
                    .max()
                    .orElse(child.all(Balloon.class).size()));
            List<Node> targets = game.scene(RoundScene.class).round.choices();
            for (Node target : targets) {
                Rect box = target.getBoundingBox();
                assertThat(Math.min(box.width(), box.height())).isGreaterThan(130);
                assertThat(box.x()).isNotNegative();
                assertThat(box.right()).isLessThan(Counting.WIDTH);
                assertThat(targets)
                        .filteredOn(other -> other.getBoundingBox().contains(box.centerX(), box.centerY()))
                        .containsExactly(target);
            }
            child.playRound();
        }
        assertThat(numbers).startsWith(2).contains(limit).allMatch(number -> number <= limit);
        assertThat(numbers.subList(0, 8)).allMatch(number -> number <= 4);
    }

    @Test
    void eachPieceIsCountedOnAHigherNote(TestGame game) {
        Child child = Child.beginningAfter(FEEDING, game);
        Guest guest = child.all(Guest.class).get(0);
        child.carry(child.freeDishes().get(0), guest);
        assertThat(child.texts()).contains("one").doesNotContain("two");
        child.carry(child.freeDishes().get(0), guest);
        assertThat(child.texts()).contains("two");

        game.step();
        assertThat(game.audibleSounds())
                .filteredOn(sound -> sound.path().equals("sounds/note.wav"))
                .extracting(AudibleSound::pitch)
                .containsExactly(1f, 1.1225f);
    }

    @Test
    void aBalloonIsCountedOnceHoweverOftenItIsTouched(TestGame game) {
        Child child = Child.beginningAfter(BALLOONS, game);
        Balloon last = child.all(Balloon.class).get(1);
        for (int tap = 0; tap < 5; tap++) {
            game.tap(last);
            child.waitFor(1);
        }
        assertThat(child.texts()).containsExactlyInAnyOrder("How many balloons?", "1");
    }

    @Test
    void threeFingersCarryAtOnceBesideARestingPalm(TestGame game) {
        Child child = Child.beginningAfter(THREE_PLATES, game);
        List<Dish> dishes = child.freeDishes();
        List<Guest> guests = dishes.stream().map(child::whoWants).toList();
        game.touchDown(7, 20, 20);
        child.down(8, guests.get(0).friend);
        for (int finger = 0; finger < 3; finger++) {
            child.down(finger, dishes.get(finger));
        }
        for (int finger = 0; finger < 3; finger++) {
            child.move(finger, guests.get(finger));
        }
        child.waitFor(0.5);
        for (int finger = 2; finger >= 0; finger--) {
            assertThat(guests.get(finger).isServed()).isFalse();
            child.up(finger, guests.get(finger));
            assertThat(guests.get(finger).isServed()).isTrue();
        }
        child.awaitNextScene();
        assertThat(Progress.roundsPlayed()).isEqualTo(THREE_PLATES + 1);
    }

    @Test
    void aGuestTakesNoMoreThanItsNumberEvenFromAHandful(TestGame game) {
        Child child = Child.beginningAfter(FEEDING_WITH_SPARES, game);
        Guest guest = child.all(Guest.class).get(0);
        List<Dish> dishes = child.freeDishes();
        assertThat(dishes).hasSizeGreaterThan(guest.order.total());
        for (int finger = 0; finger < dishes.size(); finger++) {
            child.down(finger, dishes.get(finger));
            child.move(finger, guest);
        }
        for (int finger = 0; finger < dishes.size(); finger++) {
            child.up(finger, guest);
        }
        child.awaitNextScene();
        assertThat(game.playedSounds()).filteredOn("sounds/munch.wav"::equals).hasSize(guest.order.total());
    }

    @ParameterizedTest
    @ValueSource(ints = {THREE_KINDS, THREE_PLATES})
    void theWrongGuestSendsADishHomeAndNothingIsLost(int rounds, TestGame game) {
        Child child = Child.beginningAfter(rounds, game);
        Dish dish = child.freeDishes().get(0);
        Vec2 home = dish.getPosition();
        Guest wrong = child.all(Guest.class).stream()
                .filter(guest -> !guest.wants(dish))
                .findFirst()
                .orElseThrow();
        child.carry(dish, wrong);
        child.waitFor(1);

        assertThat(dish.getPosition()).isEqualTo(home);
        assertThat(game.playedSounds()).endsWith("sounds/boing.wav");
        child.playRound();
        assertThat(Progress.roundsPlayed()).isEqualTo(rounds + 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {FEEDING, BALLOONS, THREE_KINDS, THREE_PLATES})
    void copyingTheHandFinishesARound(int rounds, TestGame game) {
        Child child = Child.beginningAfter(rounds, game);
        Round round = game.scene(RoundScene.class).round;
        game.touchDown(7, 20, 20);
        for (int hint = 0; hint < 9 && !round.choices().isEmpty(); hint++) {
            assertThat(round.hand.isShown()).isFalse();
            child.waitUntil(round.hand::isShown);
            Vec2 from = child.at(round.hand);
            child.waitUntil(() -> !round.hand.isShown());
            Vec2 to = child.at(round.hand);
            game.touchDown(0, from.x(), from.y());
            game.touchMove(0, to.x(), to.y());
            game.touchUp(0, to.x(), to.y());
        }
        child.awaitNextScene();
        assertThat(Progress.roundsPlayed()).isEqualTo(rounds + 1);
    }

    @Test
    void theMouseCarriesThroughAChangeOfScreen(TestGame game) {
        Child child = Child.beginningAfter(THREE_PLATES, game);
        Dish dish = child.freeDishes().get(0);
        Guest guest = child.whoWants(dish);
        game.mouseDown(MouseButton.LEFT, child.at(dish).x(), child.at(dish).y());
        game.resize(600, 1000);
        game.mouseMove(child.at(guest).x(), child.at(guest).y());
        game.mouseUp(MouseButton.LEFT, child.at(guest).x(), child.at(guest).y());

        assertThat(guest.isServed()).isTrue();
    }

    @Test
    void keysAndAGamepadCanFinishAPicnic(TestGame game) {
        game.start(new Counting());
        Child child = new Child(game);
        TestGamepad pad = game.connectGamepad();
        game.press(Key.ENTER);
        child.awaitNextScene();
        for (int played = 0; played < 5; played++) {
            Runnable right = played % 2 == 0 ? () -> game.press(Key.RIGHT) : () -> pad.press(GamepadButton.DPAD_RIGHT);
            Runnable choose = played % 2 == 0 ? () -> game.press(Key.SPACE) : () -> pad.press(GamepadButton.SOUTH);
            Round round = game.scene(RoundScene.class).round;
            for (int turn = 0; turn < 9 && !round.choices().isEmpty(); turn++) {
                Node first = round.choices().get(0);
                choose.run();
                if (first instanceof Dish dish) {
                    for (int step = round.choices().indexOf(child.whoWants(dish)); step > 0; step--) {
                        right.run();
                    }
                    choose.run();
                }
            }
            child.awaitNextScene();
        }
        assertThat(child.texts()).containsExactly("Well done!");
    }

    @Test
    void aRoundThatWaitsAllocatesNothing(TestGame game) {
        Child.beginningAfter(THREE_KINDS, game).waitFor(20);

        assertThat(game.steadyAllocation(60)).isZero();
    }
}
