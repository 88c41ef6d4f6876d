package dev.copra.checks.soak;

import java.util.function.LongSupplier;

/** Something that must stay flat. A rise of no more than {@code allowance} counts as noise. */
record Gauge(String name, long allowance, LongSupplier value) {}
