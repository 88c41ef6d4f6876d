package dev.copra.scene;

import dev.copra.time.Handle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The languages that the player reads, as tags such as {@code de} or {@code zh-Hant-TW}. Translations follow them. */
public final class Languages {
    private final Stage stage;
    private final List<Watcher> running = new ArrayList<>();
    private List<String> ofSystem = List.of("en");
    private @Nullable String chosen;
    private List<String> preferred = ofSystem;

    Languages(Stage stage) {
        this.stage = stage;
    }

    /** Returns the tags, most wanted first: any that was chosen, then the system's. There is at least one. */
    public List<String> preferred() {
        stage.checkThread();
        return preferred;
    }

    /**
     * Puts a language before the system's, as from a settings menu, or with null goes back to those. The choice lasts
     * until the game ends or restarts, so keep it in the saves.
     *
     * @throws IllegalArgumentException if the text is not a language tag
     */
    public void choose(@Nullable String tag) {
        stage.checkThread();
        if (tag != null && !isTag(tag)) {
            throw new IllegalArgumentException("\"" + tag + "\" is not a language tag, such as \"de\" or \"zh-Hant\".");
        }
        chosen = tag == null ? null : tag.replace('_', '-');
        update();
    }

    public @Nullable String chosen() {
        stage.checkThread();
        return chosen;
    }

    /**
     * Runs {@code refresh} now, and again whenever the languages change. While the node is not running, as in a covered
     * scene, a change waits for it to enter.
     *
     * @return what stops it
     */
    public Handle watch(Node node, Runnable refresh) {
        stage.checkOwns(node);
        var watcher = new Watcher(Objects.requireNonNull(refresh, "refresh"));
        watcher.catchUp();
        return node.addComponent(watcher);
    }

    void setSystem(List<String> tags) {
        List<String> usable = new ArrayList<>(tags);
        // Java says "und" where the system names no language.
        usable.removeIf(tag -> !isTag(tag) || tag.equals("und"));
        ofSystem = usable.isEmpty() ? List.of("en") : usable;
        update();
    }

    private void update() {
        List<String> tags = new ArrayList<>(ofSystem);
        if (chosen != null) {
            tags.remove(chosen);
            tags.add(0, chosen);
        }
        if (!tags.equals(preferred)) {
            preferred = List.copyOf(tags);
            for (Watcher watcher : List.copyOf(running)) {
                if (watcher.entered) {
                    watcher.catchUp();
                }
            }
        }
    }

    private static boolean isTag(String tag) {
        for (int i = 0; i < tag.length(); i++) {
            char c = tag.charAt(i);
            if (c > 'z' || !(Character.isLetterOrDigit(c) || c == '-' || c == '_')) {
                return false;
            }
        }
        return tag.length() >= 2 && Character.isLetter(tag.charAt(0)) && Character.isLetter(tag.charAt(1));
    }

    private final class Watcher extends Component implements Handle {
        private final Runnable refresh;
        private List<String> seen = List.of();
        private boolean entered;
        private boolean removed;

        Watcher(Runnable refresh) {
            this.refresh = refresh;
            // It has no use for a call in every frame.
            setEnabled(false);
        }

        @Override
        protected void onEnter() {
            entered = true;
            running.add(this);
            catchUp();
        }

        @Override
        protected void onExit() {
            entered = false;
            running.remove(this);
        }

        @Override
        protected void onRemove() {
            removed = true;
        }

        @Override
        public void cancel() {
            removeFromOwner();
        }

        @Override
        public boolean isActive() {
            return !removed;
        }

        void catchUp() {
            if (!seen.equals(preferred)) {
                seen = preferred;
                refresh.run();
            }
        }
    }
}
