package dev.copra.replay.internal;

import dev.copra.input.CursorShape;
import dev.copra.input.TextKind;
import dev.copra.input.TextValue;
import dev.copra.math.Rect;
import dev.copra.platform.internal.CursorPicture;
import dev.copra.platform.internal.Display;
import dev.copra.platform.internal.Hardware;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.TextDevice;
import java.util.function.BooleanSupplier;

/**
 * A platform's devices, less what a replay must not do to the developer's machine. Lasting settings go through, so that
 * they hold when play goes on live.
 */
record Muffled(Platform real, BooleanSupplier live) {
    Display display() {
        return new Display() {
            @Override
            public void setFrameInterval(double seconds) {
                real.display().setFrameInterval(seconds);
            }

            @Override
            public void setCursor(CursorShape shape) {
                real.display().setCursor(shape);
            }

            @Override
            public void setCursor(CursorPicture picture) {
                real.display().setCursor(picture);
            }

            @Override
            public void setFullScreen(boolean wanted) {
                ifLive(() -> real.display().setFullScreen(wanted));
            }
        };
    }

    Hardware hardware() {
        return new Hardware() {
            @Override
            public void setAccelerometerEnabled(boolean enabled) {
                real.hardware().setAccelerometerEnabled(enabled);
            }

            @Override
            public void vibrate(int milliseconds) {
                ifLive(() -> real.hardware().vibrate(milliseconds));
            }

            @Override
            public void rumble(int pad, float strong, float weak, int milliseconds) {
                ifLive(() -> real.hardware().rumble(pad, strong, weak, milliseconds));
            }
        };
    }

    TextDevice text() {
        return new TextDevice() {
            @Override
            public void start(int session, TextKind kind, TextValue value) {
                real.text().start(session, kind, value);
            }

            @Override
            public void update(TextValue value, int editsSeen) {
                real.text().update(value, editsSeen);
            }

            @Override
            public void dropComposition() {
                real.text().dropComposition();
            }

            @Override
            public void place(Rect field, Rect caret) {
                real.text().place(field, caret);
            }

            @Override
            public void stop() {
                real.text().stop();
            }

            @Override
            public void showKeyboard() {
                ifLive(real.text()::showKeyboard);
            }

            @Override
            public void copy(String text) {
                ifLive(() -> real.text().copy(text));
            }

            @Override
            public void requestPaste() {
                ifLive(real.text()::requestPaste);
            }
        };
    }

    private void ifLive(Runnable effect) {
        if (live.getAsBoolean()) {
            effect.run();
        }
    }
}
