package dev.copra.testkit;

import dev.copra.input.CursorShape;
import dev.copra.platform.internal.CursorPicture;
import dev.copra.platform.internal.Display;
import dev.copra.platform.internal.PlatformEvent;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A window that notes its cursor, and grants every wish for the full screen without changing size. */
final class TestDisplay implements Display {
    @Nullable
    CursorShape shape = CursorShape.ARROW;

    @Nullable
    String picture;

    Consumer<PlatformEvent> inbox = event -> {};

    /** The test sets the pace, so a frame interval means nothing here. */
    @Override
    public void setFrameInterval(double seconds) {}

    @Override
    public void setCursor(CursorShape newShape) {
        shape = newShape;
        picture = null;
    }

    @Override
    public void setCursor(CursorPicture newPicture) {
        shape = null;
        picture = newPicture.path();
    }

    @Override
    public void setFullScreen(boolean wanted) {
        inbox.accept(new PlatformEvent.FullScreen(wanted));
    }
}
