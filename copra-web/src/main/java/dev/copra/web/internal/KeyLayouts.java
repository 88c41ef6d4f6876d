package dev.copra.web.internal;

import dev.copra.input.Key;
import dev.copra.platform.internal.PlatformEvent;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** What the player's keyboard has on its keys. Only Chromium tells, and only to a secure page. */
final class KeyLayouts {
    private KeyLayouts() {}

    static void report(Consumer<PlatformEvent> sink) {
        KeyCodes codes = new KeyCodes();
        Map<Key, String> characters = new HashMap<>();
        ask(
                (code, character) -> {
                    Key key = codes.toKey(code);
                    if (key != null) {
                        characters.put(key, character);
                    }
                },
                () -> sink.accept(new PlatformEvent.KeyLayout(characters)));
    }

    @JSBody(
            params = {"each", "done"},
            script = """
                if (navigator.keyboard && navigator.keyboard.getLayoutMap) {
                  navigator.keyboard.getLayoutMap().then(function(layout) {
                    layout.forEach(function(character, code) { each(code, character); });
                    done();
                  }, function() {});
                }
                """)
    private static native void ask(KeyCallback each, Page.Callback done);

    @JSFunctor
    private interface KeyCallback extends JSObject {
        void accept(String code, String character);
    }
}
