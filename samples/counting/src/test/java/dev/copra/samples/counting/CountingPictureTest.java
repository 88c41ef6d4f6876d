package dev.copra.samples.counting;

import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import org.junit.jupiter.api.Test;

/** Small screens keep the reference pictures small. Tests see no system font, so the Chinese is the game's own. */
@CopraTest
class CountingPictureTest {
    @Test
    void title(TestGame game) {
        game.start(new Counting());
        game.advance(1);

        assertLooksLike("title", 640, 480, game);
    }

    @Test
    void feedingWithTwoFingers(TestGame game) {
        Child child = Child.beginningAfter(13, game);
        Guest guest = child.all(Guest.class).get(0);
        child.carry(child.freeDishes().get(0), guest);
        child.waitFor(1);
        child.down(1, child.freeDishes().get(0));
        child.down(2, child.freeDishes().get(1));
        game.touchMove(1, 330, 470);
        game.touchMove(2, 800, 300);
        child.waitFor(0.5);

        assertLooksLike("feeding", 640, 480, game);
    }

    @Test
    void balloonsInChinese(TestGame game) {
        game.setLanguages("zh");
        Child child = Child.beginningAfter(11, game);
        child.solve();
        child.waitFor(2.3);

        assertLooksLike("balloons", 640, 480, game);
    }

    @Test
    void theHandOnAPhoneWithANotch(TestGame game) {
        Child child = Child.beginningAfter(12, game);
        child.waitFor(3.2);
        game.resize(780, 360);
        game.setSafeInsets(44, 0, 44, 16);

        game.screenshot().assertMatches("wide");
    }

    @Test
    void platesOnAnUprightTabletInChinese(TestGame game) {
        game.setLanguages("zh");
        Child child = Child.beginningAfter(14, game);
        Dish dish = child.freeDishes().get(0);
        child.carry(dish, child.whoWants(dish));
        child.waitFor(0.3);

        assertLooksLike("tall", 480, 680, game);
    }

    @Test
    void partyInChinese(TestGame game) {
        game.setLanguages("zh");
        Child child = Child.beginningAfter(4, game);
        child.playRound();
        child.waitFor(2.2);

        assertLooksLike("party", 640, 480, game);
    }

    @Test
    void settings(TestGame game) {
        Child.beginningAfter(0, game).slideGear(0.7);

        assertLooksLike("settings", 640, 480, game);
    }

    private static void assertLooksLike(String name, int width, int height, TestGame game) {
        game.resize(width, height);
        game.screenshot().assertMatches(name);
    }
}
