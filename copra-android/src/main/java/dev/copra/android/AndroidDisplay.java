package dev.copra.android;

import android.content.Context;
import android.graphics.Bitmap;
import android.view.PointerIcon;
import dev.copra.input.CursorShape;
import dev.copra.platform.internal.CursorPicture;
import dev.copra.platform.internal.Display;
import dev.copra.platform.internal.Raster;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** What the game thread wishes of the screen, kept for whichever view is showing the game to read on the UI thread. */
final class AndroidDisplay implements Display {
    volatile double frameInterval;
    volatile boolean fullScreen = true;

    /** Null until the game sets one. */
    volatile @Nullable PointerIcon cursor;

    private final Context context;

    AndroidDisplay(Context context) {
        this.context = context;
    }

    @Override
    public void setFrameInterval(double seconds) {
        frameInterval = seconds;
    }

    @Override
    public void setFullScreen(boolean wanted) {
        fullScreen = wanted;
    }

    @Override
    public void setCursor(CursorShape shape) {
        int type = switch (shape) {
            case ARROW -> PointerIcon.TYPE_ARROW;
            case HAND -> PointerIcon.TYPE_HAND;
            case TEXT -> PointerIcon.TYPE_TEXT;
            case CROSSHAIR -> PointerIcon.TYPE_CROSSHAIR;
            case MOVE -> PointerIcon.TYPE_ALL_SCROLL;
            case RESIZE_HORIZONTAL -> PointerIcon.TYPE_HORIZONTAL_DOUBLE_ARROW;
            case RESIZE_VERTICAL -> PointerIcon.TYPE_VERTICAL_DOUBLE_ARROW;
            case NOT_ALLOWED -> PointerIcon.TYPE_NO_DROP;
            case WAIT -> PointerIcon.TYPE_WAIT;
            case HIDDEN -> PointerIcon.TYPE_NULL;
        };
        cursor = PointerIcon.getSystemIcon(context, type);
    }

    @Override
    public void setCursor(CursorPicture picture) {
        Raster raster = picture.raster();
        Bitmap full = Bitmap.createBitmap(raster.width(), raster.height(), Bitmap.Config.ARGB_8888);
        // A bitmap's bytes are premultiplied, and the picture's own must stay as they are for the next time.
        Raster copy = new Raster(raster.width(), raster.height(), raster.rgba().clone());
        full.copyPixelsFromBuffer(ByteBuffer.wrap(copy.premultiply().rgba()));
        float density = context.getResources().getDisplayMetrics().density;
        Bitmap sized = Bitmap.createScaledBitmap(
                full, (int) Math.ceil(picture.width() * density), (int) Math.ceil(picture.height() * density), true);
        cursor = PointerIcon.create(sized, picture.hotX() * density, picture.hotY() * density);
    }
}
