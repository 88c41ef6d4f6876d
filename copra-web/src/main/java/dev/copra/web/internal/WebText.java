package dev.copra.web.internal;

import dev.copra.input.TextKind;
import dev.copra.input.TextValue;
import dev.copra.math.Rect;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.PlatformEvent.Lifecycle;
import dev.copra.platform.internal.TextDevice;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/**
 * The input method, soft keyboard and clipboard, by way of a {@link HiddenEditor} that has the focus during a session.
 * Its events are handled by the game at once, so the two copies of the text never drift apart.
 */
final class WebText implements TextDevice {
    private final Page page;
    private final HTMLCanvasElement canvas;
    private final Keyboard keyboard;
    private final Consumer<PlatformEvent> sink;
    private final Runnable handleEvents;
    private final HiddenEditor line;
    private final HiddenEditor area;

    private @Nullable HiddenEditor editor;
    private TextValue agreed = TextValue.EMPTY;
    private String composing = "";
    private int session;
    private int keyboardPixels;
    private boolean focusDueBack;

    /** Set while this class moves the focus. The events of that come at once, within the game's call, and are no news. */
    private boolean movingFocus;

    WebText(Page page, Keyboard keyboard, Consumer<PlatformEvent> sink, Runnable handleEvents) {
        this.page = page;
        this.keyboard = keyboard;
        this.sink = sink;
        this.handleEvents = handleEvents;
        canvas = page.getCanvas();
        line = new HiddenEditor(canvas, "input");
        area = new HiddenEditor(canvas, "textarea");
    }

    void listen() {
        listenTo(line.element());
        listenTo(area.element());
        // iOS raises its keyboard, and Safari grants the clipboard, only within the player's gesture.
        page.listen(canvas, "touchend", event -> handleEvents.run());
        page.listen(canvas, "mouseup", event -> handleEvents.run());
        page.listen(canvas, "mousedown", event -> {
            if (editor != null) {
                event.preventDefault(); // It would give the canvas the focus.
                showKeyboard();
            }
        });
        page.listen(canvas.getOwnerDocument(), "selectionchange", event -> reportEdit());
        page.listen(visualViewport(), "resize", event -> measureKeyboard());
        page.listen(visualViewport(), "scroll", event -> measureKeyboard());
        if (isApple()) {
            sink.accept(new PlatformEvent.AppleShortcuts());
        }
    }

    /** Reports that the canvas or an editor has lost the focus, unless only to the other. */
    void focusLost() {
        if (!movingFocus) {
            sink.accept(Lifecycle.FOCUS_LOST);
        }
    }

    /** Call it after each frame. Until then another session may start, which keeps the keyboard up. */
    void settle() {
        if (focusDueBack && editor == null && (line.hasFocus() || area.hasFocus())) {
            moveFocus(() -> HiddenEditor.focus(canvas));
            measureKeyboard();
        }
        focusDueBack = false;
    }

    @Override
    public void start(int newSession, TextKind kind, TextValue value) {
        HiddenEditor chosen = kind == TextKind.MULTILINE ? area : line;
        session = newSession;
        editor = chosen;
        agreed = value;
        chosen.configure(kind);
        refocus(chosen);
    }

    @Override
    public void update(TextValue value, int editsSeen) {
        if (editor != null && !value.equals(agreed)) {
            editor.write(value);
            composing = "";
            agreed = editor.read(composing);
        }
    }

    @Override
    public void dropComposition() {
        if (editor != null) {
            refocus(editor);
        }
    }

    @Override
    public void place(Rect field, Rect caret) {
        if (editor != null) {
            double scale = canvas.getClientWidth() / (double) page.getGl().getDrawingBufferWidth();
            var origin = canvas.getBoundingClientRect();
            editor.moveTo(
                    origin.getLeft() + caret.x() * scale, origin.getTop() + caret.y() * scale, caret.height() * scale);
        }
    }

    @Override
    public void showKeyboard() {
        if (editor != null && (!editor.hasFocus() || (isTouchScreen() && keyboardPixels == 0))) {
            refocus(editor);
        }
    }

    @Override
    public void stop() {
        HiddenEditor ended = editor;
        editor = null;
        if (ended != null) {
            ended.write(TextValue.EMPTY);
        }
        agreed = TextValue.EMPTY;
        focusDueBack = true;
    }

    @Override
    public void copy(String text) {
        writeClipboard(text);
    }

    @Override
    public void requestPaste() {
        readClipboard(text -> sink.accept(new PlatformEvent.Paste(text)));
    }

    private void listenTo(JSObject element) {
        var keys = new EditorKeys(keyboard, sink);
        page.<KeyboardEvent>listen(element, "keydown", event -> {
            keys.press(event);
            handleEvents.run();
        });
        page.listen(element, "keyup", keyboard::release);
        page.listen(element, "input", event -> reportEdit());
        page.listen(element, "compositionupdate", event -> composing = dataOf(event));
        page.listen(element, "compositionend", event -> {
            composing = "";
            reportEdit();
        });
        page.listen(element, "paste", event -> {
            event.preventDefault();
            sink.accept(new PlatformEvent.Paste(pastedBy(event)));
            handleEvents.run();
        });
        page.listen(element, "focus", event -> sink.accept(Lifecycle.FOCUS_GAINED));
        page.listen(element, "blur", event -> focusLost());
    }

    private void reportEdit() {
        if (editor == null || movingFocus) {
            return;
        }
        TextValue value = editor.read(composing);
        if (!value.equals(agreed)) {
            agreed = value;
            sink.accept(new PlatformEvent.TextEdited(session, value));
            handleEvents.run();
        }
    }

    /** Losing the focus is the only thing that ends a composition, and gaining it the only one that raises a keyboard. */
    private void refocus(HiddenEditor chosen) {
        moveFocus(() -> {
            chosen.blur();
            chosen.focus();
        });
        chosen.write(agreed);
        composing = "";
        agreed = chosen.read(composing);
    }

    private void moveFocus(Runnable move) {
        movingFocus = true;
        move.run();
        movingFocus = false;
    }

    private void measureKeyboard() {
        double covered = editor == null ? 0 : coveredFraction(canvas);
        int pixels = (int) Math.round(covered * page.getGl().getDrawingBufferHeight());
        if (pixels != keyboardPixels) {
            keyboardPixels = pixels;
            sink.accept(new PlatformEvent.KeyboardInset(pixels));
        }
    }

    @JSBody(script = "return /^(Mac|iP)/.test(navigator.platform);")
    static native boolean isApple();

    @JSBody(script = "return matchMedia('(pointer: coarse)').matches;")
    static native boolean isTouchScreen();

    @JSBody(script = "return window.visualViewport;")
    private static native JSObject visualViewport();

    /** A keyboard shrinks the visual viewport and leaves the page's layout alone. So does a pinch, which is no keyboard. */
    @JSBody(params = "canvas", script = """
            var box = canvas.getBoundingClientRect(), seen = window.visualViewport;
            var hidden = box.bottom - seen.offsetTop - seen.height;
            return seen.scale > 1.01 || hidden < 2 ? 0 : Math.min(1, hidden / box.height);
            """)
    private static native double coveredFraction(JSObject canvas);

    @JSBody(params = "event", script = "return event.data || '';")
    private static native String dataOf(Event event);

    @JSBody(params = "event", script = "return event.clipboardData ? event.clipboardData.getData('text/plain') : '';")
    private static native String pastedBy(Event event);

    /** The old command also works over plain HTTP and in a frame, but only within a gesture. */
    @JSBody(params = "text", script = """
            var done = false;
            var fill = function (event) {
                event.clipboardData.setData('text/plain', text);
                event.preventDefault();
                done = true;
            };
            document.addEventListener('copy', fill);
            document.execCommand('copy');
            document.removeEventListener('copy', fill);
            if (!done && navigator.clipboard) navigator.clipboard.writeText(text).then(null, function () {});
            """)
    private static native void writeClipboard(String text);

    @JSBody(params = "taker", script = """
            if (navigator.clipboard && navigator.clipboard.readText) {
                navigator.clipboard.readText().then(taker, function () {});
            }
            """)
    private static native void readClipboard(TextTaker taker);

    @JSFunctor
    private interface TextTaker extends JSObject {
        void accept(String text);
    }
}
