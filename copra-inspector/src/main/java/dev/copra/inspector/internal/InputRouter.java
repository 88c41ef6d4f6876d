package dev.copra.inspector.internal;

import dev.copra.app.internal.RunningGame;
import dev.copra.input.Key;
import dev.copra.input.MouseButton;
import dev.copra.input.TouchPhase;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.PlatformEvent.Finger;
import dev.copra.scene.Director;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether the game or the panel hears each event. A finger, a button or a key stays with the one that heard it
 * go down, so that neither is left holding something that has been let go.
 */
final class InputRouter {
    private static final Key PAUSE_KEY = Key.F8;
    private static final Key STEP_KEY = Key.F10;

    /** This many fingers at once open or close the inspector. Phones keep three for themselves. */
    private static final int FINGERS = 4;

    private final RunningGame game;
    private final Overlay overlay;
    private final Session session;
    private final Map<Key, Hearer> keys = new HashMap<>();
    private final Map<MouseButton, Hearer> buttons = new HashMap<>();
    private final Map<Long, Contact> fingers = new LinkedHashMap<>();
    private Key toggleKey = Key.F12;
    private boolean mouseOnPanel;

    InputRouter(RunningGame game, Overlay overlay, Session session) {
        this.game = game;
        this.overlay = overlay;
        this.session = session;
    }

    void setKey(Key key) {
        toggleKey = key;
    }

    void route(PlatformEvent event) {
        if (event instanceof PlatformEvent.KeyChange change) {
            key(change);
        } else if (event instanceof PlatformEvent.Touches touches) {
            touch(touches);
        } else if (event instanceof PlatformEvent.MouseClick click) {
            click(click);
        } else if (event instanceof PlatformEvent.MouseMove move) {
            move(move);
        } else if (event instanceof PlatformEvent.MouseWheel wheel) {
            send(hearerAt(wheel.x(), wheel.y()), wheel);
        } else if (event instanceof PlatformEvent.KeyboardInset inset) {
            // The overlay follows these by itself. The game need not make room for a keyboard that is not its own.
            send(inset.pixels() > 0 && isTyping() ? Hearer.NOBODY : Hearer.GAME, inset);
        } else if (event instanceof PlatformEvent.Text || event instanceof PlatformEvent.TextNews) {
            send(isTyping() ? Hearer.PANEL : Hearer.GAME, event);
        } else {
            if (event == PlatformEvent.Lifecycle.FOCUS_LOST || event == PlatformEvent.Lifecycle.BACKGROUND) {
                // Their releases will go to another window.
                keys.clear();
                buttons.clear();
                fingers.clear();
                letPanelGo();
            }
            game.post(event);
        }
    }

    /** Has the panel let go of the keyboard and of all that it holds, as it opens or closes. */
    void release() {
        letPanelGo();
        dropPanelFocus();
    }

    private void key(PlatformEvent.KeyChange change) {
        Key key = change.key();
        Hearer hearer = change.down() ? keys.get(key) : keys.remove(key);
        if (change.down() && hearer == null) {
            hearer = obey(key) ? Hearer.NOBODY : hasKeyboard() ? Hearer.PANEL : Hearer.GAME;
            keys.put(key, hearer);
        } else if (change.down() && hearer == Hearer.NOBODY && key == STEP_KEY && session.isOpen()) {
            session.pace.step();
        }
        send(hearer == null ? Hearer.GAME : hearer, change);
    }

    /** Acts on one of the inspector's own keys, and tells whether it was one. */
    private boolean obey(Key key) {
        if (key == toggleKey) {
            session.setOpen(!session.isOpen());
        } else if (!session.isOpen()) {
            return false;
        } else if (key == PAUSE_KEY) {
            session.pace.setPaused(!session.pace.isPaused());
        } else if (key == STEP_KEY) {
            session.pace.step();
        } else if (key == Key.ESCAPE && session.picking) {
            session.picking = false;
        } else {
            return false;
        }
        return true;
    }

    private void click(PlatformEvent.MouseClick click) {
        Hearer hearer;
        if (click.down()) {
            hearer = pressAt(click.x(), click.y());
            buttons.put(click.button(), hearer);
        } else {
            hearer = buttons.remove(click.button());
        }
        send(hearer == null ? Hearer.GAME : hearer, click);
    }

    private void move(PlatformEvent.MouseMove move) {
        mouseOnPanel = session.isOpen() && session.split.isOnPanel(move.x(), move.y());
        boolean dragsGame = buttons.containsValue(Hearer.GAME);
        if (session.isOpen() && !dragsGame) {
            // Also off the panel, so that nothing there stays hovered.
            overlay.handle(move);
        }
        if (dragsGame || (buttons.isEmpty() && hearerAt(move.x(), move.y()) == Hearer.GAME)) {
            send(Hearer.GAME, move);
        }
    }

    private void touch(PlatformEvent.Touches touches) {
        TouchPhase phase = touches.phase();
        List<Finger> forGame = new ArrayList<>();
        List<Finger> forPanel = new ArrayList<>();
        int before = fingers.size();
        for (Finger finger : touches.fingers()) {
            Contact known = fingers.get(finger.id());
            Hearer hearer = phase == TouchPhase.BEGAN
                    ? pressAt(finger.x(), finger.y())
                    : known == null ? Hearer.GAME : known.hearer();
            if (phase == TouchPhase.BEGAN || (phase == TouchPhase.MOVED && known != null)) {
                fingers.put(finger.id(), new Contact(finger, hearer));
            } else {
                fingers.remove(finger.id());
            }
            if (hearer != Hearer.NOBODY) {
                (hearer == Hearer.GAME ? forGame : forPanel).add(finger);
            }
        }
        send(Hearer.GAME, phase, forGame);
        send(Hearer.PANEL, phase, forPanel);
        if (before < FINGERS && fingers.size() >= FINGERS) {
            takeFingers();
            session.setOpen(!session.isOpen());
        }
    }

    private void takeFingers() {
        for (Map.Entry<Long, Contact> entry : fingers.entrySet()) {
            Contact contact = entry.getValue();
            send(contact.hearer(), TouchPhase.CANCELLED, List.of(contact.finger()));
            entry.setValue(new Contact(contact.finger(), Hearer.NOBODY));
        }
    }

    private Hearer pressAt(float x, float y) {
        Hearer hearer = hearerAt(x, y);
        if (hearer == Hearer.GAME) {
            dropPanelFocus();
        }
        return hearer;
    }

    private Hearer hearerAt(float x, float y) {
        return session.isOpen() && (session.picking || session.split.isOnPanel(x, y)) ? Hearer.PANEL : Hearer.GAME;
    }

    /** The keys go where the mouse is, so that the game can be played again without a click. */
    private boolean hasKeyboard() {
        InspectorScene panel = panel();
        return isTyping() || (session.isOpen() && mouseOnPanel && panel != null && panel.hasFocus());
    }

    private boolean isTyping() {
        Director panel = overlay.director();
        return panel != null && panel.textEntry().getSession() != null;
    }

    private void letPanelGo() {
        overlay.handle(PlatformEvent.Lifecycle.FOCUS_LOST);
        overlay.handle(PlatformEvent.Lifecycle.FOCUS_GAINED);
    }

    private void dropPanelFocus() {
        InspectorScene panel = panel();
        if (panel != null) {
            overlay.run(panel::dropFocus);
        }
    }

    private @Nullable InspectorScene panel() {
        Director director = overlay.director();
        return director != null && director.getRunningScene() instanceof InspectorScene scene ? scene : null;
    }

    private void send(Hearer hearer, TouchPhase phase, List<Finger> changed) {
        if (!changed.isEmpty()) {
            send(hearer, new PlatformEvent.Touches(phase, changed));
        }
    }

    private void send(Hearer hearer, PlatformEvent event) {
        if (hearer == Hearer.PANEL) {
            overlay.handle(event);
        } else if (hearer == Hearer.GAME) {
            game.post(session.isOpen() ? asSeenByGame(event) : event);
        }
    }

    private PlatformEvent asSeenByGame(PlatformEvent event) {
        Split split = session.split;
        if (event instanceof PlatformEvent.MouseMove move) {
            return new PlatformEvent.MouseMove(split.gameX(move.x()), split.gameY(move.y()));
        } else if (event instanceof PlatformEvent.MouseClick click) {
            return new PlatformEvent.MouseClick(
                    click.button(), click.down(), split.gameX(click.x()), split.gameY(click.y()));
        } else if (event instanceof PlatformEvent.MouseWheel wheel) {
            return new PlatformEvent.MouseWheel(
                    split.gameX(wheel.x()), split.gameY(wheel.y()), wheel.amountX(), wheel.amountY());
        } else if (event instanceof PlatformEvent.Touches touches) {
            List<Finger> moved = new ArrayList<>();
            for (Finger finger : touches.fingers()) {
                moved.add(new Finger(finger.id(), split.gameX(finger.x()), split.gameY(finger.y())));
            }
            return new PlatformEvent.Touches(touches.phase(), moved);
        }
        return event;
    }

    private enum Hearer {
        GAME,
        PANEL,
        NOBODY
    }

    private record Contact(Finger finger, Hearer hearer) {}
}
