package dev.copra.samples.counting;

import java.util.Locale;

/** The guests, each with the food that it likes. */
enum Animal {
    BUNNY("carrot", 0xFFFDFA, 1.5f),
    BEAR("strawberry", 0xD99A62, 0.5f),
    PANDA("bun", 0x77708A, 0.667f),
    CAT("fish", 0xFFBE5C, 1.333f),
    PIG("apple", 0xFFC6CF, 0.75f),
    MONKEY("banana", 0xB5764F, 1);

    /** Names both its picture and its strings. */
    final String key = name().toLowerCase(Locale.ROOT);

    final String food;

    /** As 0xRRGGBB. */
    final int arms;

    /** The pitch of its giggle. */
    final float voice;

    Animal(String food, int arms, float voice) {
        this.food = food;
        this.arms = arms;
        this.voice = voice;
    }
}
