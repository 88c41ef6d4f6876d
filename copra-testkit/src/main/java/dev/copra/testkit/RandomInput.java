package dev.copra.testkit;

import dev.copra.input.GamepadButton;
import dev.copra.input.Key;
import dev.copra.input.MouseButton;
import dev.copra.input.TextKind;
import dev.copra.input.TouchPhase;
import dev.copra.math.Rect;
import dev.copra.math.Rng;
import dev.copra.math.Vec2;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a {@link RandomPlayer} does to one start of a game. Each chance is for one frame. */
final class RandomInput {
    private static final List<Key> GAME_KEYS =
            List.of(Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN, Key.W, Key.A, Key.S, Key.D, Key.SPACE, Key.ENTER, Key.TAB);
    private static final List<String> TEXTS = List.of(
            "a",
            "Z",
            "7",
            " ",
            "-",
            "0.5",
            "hello",
            "<b>&%s{0}",
            "é",
            "你好",
            "مرحبا",
            "👩‍👩‍👧",
            "x\ny",
            "long ".repeat(40));
    private static final List<PlatformEvent.Resize> SCREENS = List.of(
            new PlatformEvent.Resize(1280, 720, 1),
            new PlatformEvent.Resize(640, 480, 1),
            new PlatformEvent.Resize(720, 1280, 2),
            new PlatformEvent.Resize(1334, 750, 2),
            new PlatformEvent.Resize(1024, 768, 1.25f),
            new PlatformEvent.Resize(1600, 300, 1),
            new PlatformEvent.Resize(97, 61, 1));
    private static final int FINGERS = 4;

    final Rng random;
    private final TestGame game;
    private final Director director;
    private final List<Key> keys;
    private final List<Key> likelyKeys;
    private final boolean disturbing;
    private final List<Key> heldKeys = new ArrayList<>();
    private final List<GamepadButton> heldButtons = new ArrayList<>();
    private final List<MouseButton> heldMouseButtons = new ArrayList<>();
    private final @Nullable Vec2[] fingers = new Vec2[FINGERS];
    private Vec2 mouse = new Vec2(0, 0);
    private @Nullable TestGamepad gamepad;

    RandomInput(TestGame game, Rng random, List<Key> keys, boolean disturbing) {
        this.game = game;
        this.random = random;
        this.keys = keys;
        this.disturbing = disturbing;
        director = game.director();
        likelyKeys = GAME_KEYS.stream().filter(keys::contains).toList();
    }

    boolean isFor(TestGame other) {
        return director == other.director();
    }

    void step() {
        useFingers();
        useMouse();
        useKeys();
        useGamepad();
        if (disturbing) {
            disturb();
        }
        if (disturbing && oneIn(1000)) {
            game.step(1, random.nextFloat(0, 2));
        } else {
            game.step();
        }
    }

    private void useFingers() {
        if (oneIn(20)) {
            Vec2 point = somewhere();
            game.touchDown(FINGERS, point.x(), point.y());
            game.touchUp(FINGERS, point.x(), point.y());
        }
        for (int i = 0; i < FINGERS; i++) {
            Vec2 at = fingers[i];
            if (at == null && oneIn(60 << 2 * i)) {
                at = somewhere();
                game.touchDown(i, at.x(), at.y());
            } else if (at != null && oneIn(25)) {
                Vec2 pixel = director.view().worldToPixel(at.x(), at.y());
                game.touch(oneIn(10) ? TouchPhase.CANCELLED : TouchPhase.ENDED, new Finger(i, pixel.x(), pixel.y()));
                at = null;
            } else if (at != null && oneIn(2)) {
                at = moved(at);
                game.touchMove(i, at.x(), at.y());
            }
            fingers[i] = at;
        }
    }

    private void useMouse() {
        if (oneIn(15)) {
            mouse = moved(mouse);
            game.mouseMove(mouse.x(), mouse.y());
        }
        if (oneIn(120)) {
            MouseButton button = oneIn(4) ? pick(List.of(MouseButton.values())) : MouseButton.LEFT;
            if (!heldMouseButtons.contains(button)) {
                heldMouseButtons.add(button);
                game.mouseDown(button, mouse.x(), mouse.y());
            }
        }
        if (!heldMouseButtons.isEmpty() && oneIn(8)) {
            game.mouseUp(takeOne(heldMouseButtons), mouse.x(), mouse.y());
        }
        if (oneIn(150)) {
            game.mouseScroll(mouse.x(), mouse.y(), random.nextFloat(-1, 1), random.nextFloat(-3, 3));
        }
    }

    private void useKeys() {
        if (!keys.isEmpty() && oneIn(15)) {
            Key key = pick(likelyKeys.isEmpty() || oneIn(3) ? keys : likelyKeys);
            if (!heldKeys.contains(key)) {
                heldKeys.add(key);
            }
            game.keyDown(key);
        }
        if (!heldKeys.isEmpty() && random.nextInt(25) < heldKeys.size()) {
            game.keyUp(takeOne(heldKeys));
        }
        boolean entering = game.typing().kind() != null;
        if (oneIn(entering ? 4 : 200)) {
            String text = pick(TEXTS);
            switch (entering ? random.nextInt(6) : 0) {
                case 1 -> game.typing().compose(text);
                case 2 -> game.typing().paste(text);
                default -> game.typing().commit(text);
            }
        }
    }

    private void useGamepad() {
        TestGamepad pad = gamepad;
        if (pad == null) {
            gamepad = oneIn(600) ? game.connectGamepad() : null;
        } else if (oneIn(600)) {
            pad.disconnect();
            heldButtons.clear();
            gamepad = null;
        } else if (game.typing().kind() != TextKind.PASSWORD) { // That would end the recording.
            if (oneIn(40)) {
                heldButtons.add(pick(List.of(GamepadButton.values())));
                pad.down(heldButtons.get(heldButtons.size() - 1));
            }
            if (!heldButtons.isEmpty() && oneIn(8)) {
                pad.up(takeOne(heldButtons));
            }
            if (oneIn(30)) {
                float reach = oneIn(2) ? 0 : 1;
                pad.leftStick(reach * random.nextFloat(-1, 1), reach * random.nextFloat(-1, 1));
            }
            if (oneIn(120)) {
                pad.rightStick(random.nextFloat(-1, 1), random.nextFloat(-1, 1));
            }
        }
        if (oneIn(30)) {
            game.tilt(random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextFloat(-1, 1));
        }
    }

    private void disturb() {
        if (oneIn(900)) {
            PlatformEvent.Resize screen = pick(SCREENS);
            game.resize(screen.width(), screen.height(), screen.density());
            int notch = oneIn(2) ? 0 : screen.height() / 12;
            game.setSafeInsets(notch, 0, 0, notch / 2);
        }
        if (oneIn(1200)) {
            game.loseFocus();
            game.gainFocus();
        }
        if (oneIn(1500)) {
            game.suspend();
            if (oneIn(2)) {
                game.loseContext();
            }
            game.step(1, 60);
            game.resume();
        }
        if (oneIn(3000)) {
            game.loseContext();
        }
    }

    private Vec2 moved(Vec2 from) {
        float reach = director.view().getVisibleRect().height() / 20;
        return oneIn(6)
                ? somewhere()
                : new Vec2(from.x() + random.nextFloat(-reach, reach), from.y() + random.nextFloat(-reach, reach));
    }

    /** Aims at a node more often than not, since a point at random seldom hits a button. */
    private Vec2 somewhere() {
        Rect screen = director.view().getVisibleRect();
        Node node = oneIn(4) ? director.overlay() : director.getRunningScene();
        while (node != null && node.getChildCount() > 0) {
            node = node.getChild(random.nextInt(node.getChildCount()));
        }
        if (node != null && node.isShown() && node.getWidth() > 0 && !oneIn(4)) {
            Vec2 middle = node.convertToScreenSpace(node.getWidth() / 2, node.getHeight() / 2);
            if (screen.contains(middle.x(), middle.y())) {
                return middle;
            }
        }
        return new Vec2(random.nextFloat(screen.x(), screen.right()), random.nextFloat(screen.y(), screen.top()));
    }

    private boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private <T> T takeOne(List<T> held) {
        return held.remove(random.nextInt(held.size()));
    }
}
