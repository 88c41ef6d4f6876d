package dev.copra.samples.counting;

import dev.copra.math.Rng;
import dev.copra.scene.Director;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Decides what each round asks. The numbers start at two, and the largest grows by one every four rounds. */
final class Lessons {
    static final int ROUNDS_IN_A_PICNIC = 5;

    private final Rng random = Director.current().random();
    private final List<Animal> animals = shuffled(List.of(Animal.values()));
    private final int played;
    private final int largest;

    private Lessons(int played, int limit) {
        this.played = played;
        largest = played == 0 ? 2 : Math.min(limit, 3 + played / 4);
    }

    /** Makes the round that follows so many, with no number above the limit. */
    static Round next(int played, int limit) {
        Lessons lessons = new Lessons(played, limit);
        return switch (played % ROUNDS_IN_A_PICNIC) {
            case 0, 3 -> lessons.feeding();
            case 1 -> new BalloonRound(lessons.animals.get(0), lessons.number());
            case 2 -> lessons.matchingFood();
            default -> lessons.matchingNumbers();
        };
    }

    /** Counting out. After the first picnic there is food to spare, so the child has to stop at the number. */
    private Round feeding() {
        Animal animal = animals.get(0);
        int number = number();
        Portion portion = Portion.loose(animal.food);
        int spare = isFirstPicnic() ? 0 : random.nextInt(1, 3);
        return new ServingRound(
                () -> Words.say("feed", Words.say(animal.key), Words.say(animal.key + ".food", number)),
                List.of(new Order(animal, portion, number)),
                Collections.nCopies(number + spare, portion));
    }

    /** Sorting by kind. */
    private Round matchingFood() {
        List<Order> orders = new ArrayList<>();
        List<Portion> portions = new ArrayList<>();
        for (Animal animal : animals.subList(0, guests())) {
            Portion portion = Portion.loose(animal.food);
            int servings = random.nextInt(1, largest > 4 ? 4 : 3);
            orders.add(new Order(animal, portion, servings));
            portions.addAll(Collections.nCopies(servings, portion));
        }
        return new ServingRound(() -> Words.say("match"), orders, shuffled(portions));
    }

    /** Sorting by number: every plate has the same food. */
    private Round matchingNumbers() {
        List<Portion> plates = new ArrayList<>();
        for (int pieces = 1; pieces <= Math.min(largest, Portion.MOST_ON_A_PLATE); pieces++) {
            plates.add(Portion.plate(animals.get(0).food, pieces));
        }
        List<Portion> wanted = shuffled(plates).subList(0, guests());
        List<Order> orders = new ArrayList<>();
        for (int i = 0; i < wanted.size(); i++) {
            orders.add(new Order(animals.get(i), wanted.get(i), 1));
        }
        return new ServingRound(() -> Words.say("pair"), orders, shuffled(wanted));
    }

    /** Returns one of the three largest numbers so far, so that an easier round comes now and then. */
    private int number() {
        return random.nextInt(Math.max(2, largest - 2), largest + 1);
    }

    private int guests() {
        return isFirstPicnic() ? 2 : 3;
    }

    private boolean isFirstPicnic() {
        return played < ROUNDS_IN_A_PICNIC;
    }

    private <T> List<T> shuffled(List<T> things) {
        List<T> mixed = new ArrayList<>();
        for (T thing : things) {
            mixed.add(random.nextInt(mixed.size() + 1), thing);
        }
        return mixed;
    }
}
