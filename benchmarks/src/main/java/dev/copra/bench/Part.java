package dev.copra.bench;

/** What can be found out about a scenario. */
enum Part {
    CPU,
    PICTURE,
    FRAME
}
