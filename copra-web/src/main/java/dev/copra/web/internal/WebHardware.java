package dev.copra.web.internal;

import dev.copra.platform.internal.Hardware;
import dev.copra.platform.internal.PlatformEvent;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** The accelerometer and the vibration motor, where the browser offers them. */
public final class WebHardware implements Hardware {
    private static final double GRAVITY = 9.80665;

    private final Consumer<PlatformEvent> sink;
    private final JSObject motionListener = newMotionListener(this::read);
    private boolean enabled;
    private boolean asked;

    public WebHardware(Page page, Consumer<PlatformEvent> sink) {
        this.sink = sink;
        page.onGesture(this::askPermission);
    }

    /** The sensor runs only while something listens, so the listener comes and goes. */
    @Override
    public void setAccelerometerEnabled(boolean nowEnabled) {
        enabled = nowEnabled;
        setListening(motionListener, enabled);
    }

    @Override
    public void vibrate(int milliseconds) {
        runMotor(milliseconds);
    }

    @Override
    public void rumble(int pad, float strong, float weak, int milliseconds) {
        WebGamepads.rumble(pad, strong, weak, milliseconds);
    }

    /**
     * Turns the force that holds the device up, in its natural axes, into the way down in the screen's.
     *
     * @param degrees how far the device has been turned anticlockwise
     */
    static PlatformEvent.Tilt toTilt(double x, double y, double z, int degrees) {
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        return new PlatformEvent.Tilt(
                (float) ((y * sin - x * cos) / GRAVITY), (float) (-(x * sin + y * cos) / GRAVITY), (float)
                        (-z / GRAVITY));
    }

    private void read(double x, double y, double z, int degrees) {
        sink.accept(toTilt(x, y, z, degrees));
    }

    /** Safari gives readings only with the player's permission, which can be asked for only within a gesture. */
    private void askPermission() {
        if (enabled && !asked) {
            asked = true;
            requestPermission();
        }
    }

    /**
     * Browsers on iOS, known by navigator.standalone, report the opposite of the standard's direction. Their axes are those
     * of the portrait screen even on an iPad, as is window.orientation but not screen.orientation.
     */
    @JSBody(params = "reading", script = """
        return function(event) {
          var force = event.accelerationIncludingGravity;
          if (!force || force.x === null) return;
          var sign = 'standalone' in navigator ? -1 : 1;
          var degrees = 'orientation' in window ? window.orientation : screen.orientation.angle;
          reading(sign * force.x, sign * force.y, sign * force.z, degrees);
        };
        """)
    private static native JSObject newMotionListener(Reading reading);

    @JSBody(
            params = {"listener", "on"},
            script = "window[on ? 'addEventListener' : 'removeEventListener']('devicemotion', listener);")
    private static native void setListening(JSObject listener, boolean on);

    @JSBody(script = """
        if (window.DeviceMotionEvent && window.DeviceMotionEvent.requestPermission) {
          window.DeviceMotionEvent.requestPermission().then(null, function() {});
        }
        """)
    private static native void requestPermission();

    @JSBody(params = "milliseconds", script = "if (navigator.vibrate) navigator.vibrate(milliseconds);")
    private static native void runMotor(int milliseconds);

    @JSFunctor
    private interface Reading extends JSObject {
        void accept(double x, double y, double z, int degrees);
    }
}
