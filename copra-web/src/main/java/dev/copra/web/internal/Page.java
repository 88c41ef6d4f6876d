package dev.copra.web.internal;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.AnimationFrameCallback;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * What the site's loader script hands to the game, once its first assets have been fetched. The browser calls Java only through
 * callbacks given to this object, so that the loader can also catch what Java cannot, such as a WebAssembly trap.
 */
public interface Page extends JSObject {
    @JSBody(script = "return copraPage;")
    @SuppressWarnings("DoNotCallSuggester") // TeaVM replaces the body.
    static Page current() {
        throw new UnsupportedOperationException("This runs only in a site written by copra build --target web.");
    }

    @JSProperty
    HTMLCanvasElement getCanvas();

    @JSProperty
    WebGl2Context getGl();

    /** Returns an invisible element that covers the part of the window which no notch or system bar hides. */
    @JSProperty
    HTMLElement getSafeArea();

    /** Returns a parameter of the page's address, or null. */
    @Nullable
    String option(String name);

    /** Returns null for a file that does not exist, or whose group has not been fetched. */
    @Nullable
    Asset asset(String path);

    /** Lists the assets, fetched or not. */
    String[] assetPaths();

    String[] groups();

    /** Returns null for a file that is in no group. */
    @Nullable
    String groupOf(String path);

    /** Downloads what has not yet arrived of a group. */
    void fetchGroup(String group, ProgressCallback progressed, OutcomeCallback finished);

    Asset defaultFont(boolean bold);

    /** Listens until the game stops. The listener may prevent the browser's default. */
    <E extends Event> void listen(JSObject target, String type, EventListener<E> listener);

    /** Calls back before each refresh of the screen, until the game stops. */
    void onEveryRefresh(AnimationFrameCallback callback);

    /** Calls back when the canvas or the safe area changes size. */
    void onResize(ResizeCallback callback);

    /** Calls back within each click, tap or key press that the browser accepts as the player's leave to make sound. */
    void onGesture(Callback callback);

    /** Calls back once, when the game ends or fails. */
    void onStop(Callback callback);

    /** Returns the recording to play, which was fetched along with every asset, or null. */
    @JSProperty
    @Nullable
    Int8Array getReplay();

    /** Lets the page save the recording so far, at any time and also after a crash. */
    void offerRecording(BytesCallback recording);

    /** Takes the loading bar away. */
    void started();

    /** Tells the player that the game waits for its graphics, or takes that message away. */
    void setGraphicsLost(boolean lost);

    void ended(String detail);

    void crashed(String detail);

    void warn(String message);

    /** A fetched file. A browser decodes pictures and fonts only asynchronously, so the loader has done that too. */
    interface Asset extends JSObject {
        /** Returns a copy, since in JavaScript a Java array made from it shares its memory. */
        Int8Array copyBytes();

        /** Returns null unless the file is a whole PNG, JPEG or WebP. */
        @JSProperty
        @Nullable
        Picture getPicture();

        /** Returns the name by which a canvas knows this font, or null unless the file is a whole font. */
        @JSProperty
        @Nullable
        String getFontFamily();
    }

    /** An ImageBitmap. */
    interface Picture extends CanvasImageSource {
        @JSProperty
        int getWidth();

        @JSProperty
        int getHeight();
    }

    @JSFunctor
    interface Callback extends JSObject {
        void run();
    }

    @JSFunctor
    interface BytesCallback extends JSObject {
        Int8Array get();
    }

    @JSFunctor
    interface ProgressCallback extends JSObject {
        void progressed(double fraction);
    }

    @JSFunctor
    interface OutcomeCallback extends JSObject {
        void finished(@Nullable String failure);
    }

    @JSFunctor
    interface ResizeCallback extends JSObject {
        /** Takes the canvas's size in the screen's own pixels. */
        void resized(int width, int height, double density);
    }
}
