package dev.copra.web.internal;

import dev.copra.input.TextKind;
import dev.copra.input.TextValue;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.html.HTMLElement;

/** An invisible input or textarea. A browser gives its input method and soft keyboard only to an editable element. */
final class HiddenEditor {
    /** Below 16 px, iOS zooms the page to the element. With no width, the browser's caret is where the element is. */
    private static final String STYLE = "position:fixed;left:0;top:0;width:1px;height:20px;margin:0;padding:0;border:0;"
            + "outline:0;opacity:0;pointer-events:none;caret-color:transparent;resize:none;overflow:hidden;"
            + "white-space:pre;font-size:16px";

    private final HTMLElement element;
    private final Editable editable;

    HiddenEditor(HTMLElement canvas, String tag) {
        element = canvas.getOwnerDocument().createElement(tag);
        editable = (Editable) element;
        element.setClassName("copra-text");
        element.setAttribute("style", STYLE);
        element.setAttribute("tabindex", "-1");
        element.setAttribute("autocomplete", "off");
        element.setAttribute("aria-label", canvas.getAttribute("aria-label"));
        canvas.getParentNode().appendChild(element);
    }

    JSObject element() {
        return element;
    }

    /** The types for addresses and numbers would hide the selection from scripts, so only the mode tells of them. */
    void configure(TextKind kind) {
        boolean prose = kind == TextKind.TEXT || kind == TextKind.MULTILINE;
        String mode = switch (kind) {
            case TEXT, MULTILINE, PASSWORD -> "text";
            case DIGITS -> "numeric";
            // The decimal keypad of iOS has no minus sign.
            case NUMBER -> WebText.isApple() ? "text" : "decimal";
            case EMAIL -> "email";
            case URL -> "url";
        };
        element.setAttribute("type", kind == TextKind.PASSWORD ? "password" : "text");
        element.setAttribute("inputmode", mode);
        element.setAttribute("enterkeyhint", kind == TextKind.MULTILINE ? "enter" : "done");
        element.setAttribute("autocapitalize", prose ? "sentences" : "none");
        element.setAttribute("autocorrect", prose ? "on" : "off");
        element.setAttribute("spellcheck", String.valueOf(prose));
    }

    /** A browser tells what is being composed but not where, so it is looked for around the caret. */
    TextValue read(String composing) {
        String text = editable.getValue();
        int start = editable.getSelectionStart();
        int end = editable.getSelectionEnd();
        int from = text.indexOf(composing, Math.max(0, end - composing.length()));
        boolean found = from >= 0 && from <= end;
        boolean backward = editable.getSelectionDirection().equals("backward");
        return new TextValue(
                text,
                backward ? end : start,
                backward ? start : end,
                found ? from : 0,
                found ? from + composing.length() : 0);
    }

    void write(TextValue value) {
        if (!editable.getValue().equals(value.text())) {
            editable.setValue(value.text());
        }
        String direction = value.caret() < value.anchor() ? "backward" : "forward";
        editable.setSelectionRange(value.selectionFrom(), value.selectionTo(), direction);
    }

    /** Takes a place in CSS pixels of the window. */
    void moveTo(double left, double top, double height) {
        element.getStyle().setProperty("left", Math.round(left) + "px");
        element.getStyle().setProperty("top", Math.round(top) + "px");
        element.getStyle().setProperty("height", Math.round(height) + "px");
    }

    boolean hasFocus() {
        return isActive(element);
    }

    void focus() {
        focus(element);
    }

    void blur() {
        element.blur();
    }

    @JSBody(params = "element", script = "element.focus({preventScroll: true});")
    static native void focus(JSObject element);

    @JSBody(params = "element", script = "return document.activeElement === element;")
    private static native boolean isActive(JSObject element);

    /** What an input and a textarea share. */
    private interface Editable extends JSObject {
        @JSProperty
        String getValue();

        @JSProperty
        void setValue(String value);

        @JSProperty
        int getSelectionStart();

        @JSProperty
        int getSelectionEnd();

        @JSProperty
        String getSelectionDirection();

        void setSelectionRange(int start, int end, String direction);
    }
}
