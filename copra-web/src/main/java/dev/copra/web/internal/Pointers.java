package dev.copra.web.internal;

import dev.copra.input.MouseButton;
import dev.copra.input.TouchPhase;
import dev.copra.platform.internal.FingerBatch;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.PlatformEvent.Finger;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.WheelEvent;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** The mouse and its wheel, fingers and pens. A pen on the glass is a finger. */
final class Pointers {
    /** In the order of their bits in an event's {@code buttons}. */
    private static final MouseButton[] BUTTONS = {MouseButton.LEFT, MouseButton.RIGHT, MouseButton.MIDDLE};

    private static final double PIXELS_PER_NOTCH = 100;
    private static final double LINES_PER_NOTCH = 3;

    private final HTMLCanvasElement canvas;
    private final Surface surface;
    private final Consumer<PlatformEvent> sink;
    private final FingerBatch fingers;
    private int heldButtons;

    Pointers(Page page, Surface surface, Consumer<PlatformEvent> sink) {
        this.canvas = page.getCanvas();
        this.surface = surface;
        this.sink = sink;
        fingers = new FingerBatch(sink);
        page.listen(canvas, "pointerdown", this::press);
        page.<Pointer>listen(canvas, "pointermove", event -> change(TouchPhase.MOVED, event));
        page.<Pointer>listen(canvas, "pointerup", event -> change(TouchPhase.ENDED, event));
        page.<Pointer>listen(canvas, "pointercancel", event -> change(TouchPhase.CANCELLED, event));
        page.listen(canvas, "wheel", this::scroll);
        page.listen(canvas, "contextmenu", Event::preventDefault);
        // Without this, iOS answers a long press or a quick second tap with its magnifying glass.
        page.listen(canvas, "touchstart", Event::preventDefault);
    }

    /** Posts the fingers that were held back. Call it before a frame, and before posting any other event. */
    void flush() {
        fingers.flush();
    }

    private void press(Pointer event) {
        focus(canvas);
        capture(canvas, event.getPointerId());
        change(TouchPhase.BEGAN, event);
    }

    private void change(TouchPhase change, Pointer event) {
        float x = surface.toPixelsX(event.getClientX());
        float y = surface.toPixelsY(event.getClientY());
        if (event.getPointerType().equals("mouse")) {
            flush();
            mouse(change, event, x, y);
        } else if (change != TouchPhase.MOVED || event.getButtons() != 0) {
            fingers.add(change, new Finger(event.getPointerId(), x, y));
        }
    }

    private void mouse(TouchPhase change, Pointer event, float x, float y) {
        // A second button arrives as a move, so presses are found by comparing which buttons are held.
        int held = event.getButtons();
        boolean dragFromOutside = change == TouchPhase.MOVED && heldButtons == 0;
        int changed = dragFromOutside ? 0 : held ^ heldButtons;
        heldButtons ^= changed;
        if (changed == 0 && change == TouchPhase.MOVED) {
            sink.accept(new PlatformEvent.MouseMove(x, y));
        }
        for (int bit = 0; bit < BUTTONS.length; bit++) {
            if ((changed >> bit & 1) != 0) {
                sink.accept(new PlatformEvent.MouseClick(BUTTONS[bit], (held >> bit & 1) != 0, x, y));
            }
        }
    }

    private void scroll(WheelEvent event) {
        if (event.getCtrlKey()) {
            return; // The player is zooming the page.
        }
        event.preventDefault();
        double perNotch = switch (event.getDeltaMode()) {
            case WheelEvent.DOM_DELTA_PIXEL -> PIXELS_PER_NOTCH;
            case WheelEvent.DOM_DELTA_LINE -> LINES_PER_NOTCH;
            default -> 1;
        };
        flush();
        sink.accept(new PlatformEvent.MouseWheel(
                surface.toPixelsX(event.getClientX()),
                surface.toPixelsY(event.getClientY()),
                (float) (event.getDeltaX() / perNotch),
                (float) ((0 - event.getDeltaY()) / perNotch)));
    }

    /** A text session's editor keeps the focus, and with it the soft keyboard. */
    @JSBody(
            params = "element",
            script = "if (!document.querySelector('.copra-text:focus')) element.focus({preventScroll: true});")
    private static native void focus(JSObject element);

    /** Follows a drag beyond the canvas. A pointer that has already gone cannot be followed, and need not be. */
    @JSBody(
            params = {"element", "id"},
            script = "try { element.setPointerCapture(id); } catch (gone) {}")
    private static native void capture(JSObject element, int id);

    /** A PointerEvent, which TeaVM lacks. */
    private interface Pointer extends Event {
        @JSProperty
        int getPointerId();

        @JSProperty
        String getPointerType();

        @JSProperty
        int getButtons();

        @JSProperty
        double getClientX();

        @JSProperty
        double getClientY();
    }
}
