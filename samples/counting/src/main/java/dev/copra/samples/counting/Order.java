package dev.copra.samples.counting;

/** What an animal asks for: so many servings of one portion. */
record Order(Animal animal, Portion portion, int servings) {
    int total() {
        return portion.pieces() * servings;
    }
}
