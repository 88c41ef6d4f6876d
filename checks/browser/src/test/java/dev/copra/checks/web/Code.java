package dev.copra.checks.web;

import java.util.Locale;

/** The two builds in every site. */
enum Code {
    WASM,
    JS;

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
