package dev.copra.web.internal;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;

/** What the browser knows of the player and the tab. */
final class Browser {
    private Browser() {}

    @JSBody(script = "return navigator.languages.join(',');")
    static native String languages();

    @JSBody(script = "return Date.now();")
    static native double epochMillis();

    @JSBody(params = "millis", script = "return -new Date(millis).getTimezoneOffset() | 0;")
    static native int offsetMinutesAt(double millis);

    @JSBody(script = "return document.hidden;")
    static native boolean isHidden();

    /** Tells whether the browser keeps the page that is being left, for its Back button. */
    @JSBody(params = "event", script = "return event.persisted;")
    static native boolean mayReturn(Event event);
}
