/** Packages a game for Android with no Gradle, and with or without the SDK. */
@NullMarked
package dev.copra.cli.android;

import org.jspecify.annotations.NullMarked;
