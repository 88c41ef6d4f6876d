package dev.copra.conformance;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.input.TouchPhase;
import dev.copra.math.Vec2;
import dev.copra.scene.ActionRun;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.scene.ResolutionPolicy;
import dev.copra.scene.Scene;
import dev.copra.scene.Transition;
import dev.copra.testkit.Finger;
import dev.copra.testkit.TestGame;
import dev.copra.time.FloatConsumer;
import dev.copra.time.Signal;
import dev.copra.time.Timing;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Sets one case up on a fresh engine, performs its ops, and collects the rows that they yield. */
final class Script {
    private final TestGame game;
    private final Director director;
    private final Json vector;
    private final Log log;
    private final Nodes nodes;
    private final Listeners listeners;
    private final ActionReader actions;
    private final Watches watches;
    private final List<Row> rows = new ArrayList<>();

    private Script(TestGame game, Json vector) {
        this.game = game;
        this.vector = vector;
        director = game.director();
        log = new Log(vector, this::perform);
        nodes = new Nodes(log);
        listeners = new Listeners(director.events(), nodes, log);
        actions = new ActionReader(nodes::get, log);
        watches = new Watches(director, nodes);
    }

    static List<Row> run(Json vector) {
        try (TestGame game = new TestGame()) {
            game.start(new EmptyGame());
            return new Script(game, vector).play();
        }
    }

    private List<Row> play() {
        if (!vector.flag("noScene")) {
            director.runWithScene(nodes.createScene("root"));
            game.step();
        }
        vector.itemsOf("nodes").forEach(nodes::create);
        tracePhase(director.beforeUpdate(), "beforeUpdate");
        tracePhase(director.afterUpdate(), "afterUpdate");
        tracePhase(director.beforeDraw(), "beforeDraw");
        tracePhase(director.beforeSceneChange(), "beforeSetNextScene");
        tracePhase(director.afterSceneChange(), "afterSetNextScene");
        tracePhase(director.afterVisit(), "afterVisit");
        tracePhase(director.afterDraw(), "afterDraw");

        log.open();
        try {
            vector.get("script").items().forEach(this::perform);
        } finally {
            log.close();
        }
        return rows;
    }

    private void tracePhase(Signal signal, String name) {
        signal.connect(() -> log.trace("phases", "phase", name));
    }

    private void perform(Json op) {
        switch (op.text("op")) {
            case "tick" -> op.get("dt").items().forEach(dt -> step(1, dt.number()));
            case "run" -> step(op.integer("frames"), op.number("dt"));
            case "check" -> addRow();

            case "set" -> Nodes.setProperties(node(op), op);
            case "addChild" -> nodes.get(op.text("parent")).addChild(node(op));
            case "removeFromParent" ->
                node(op).removeFromParent(op.get("cleanup").bool());
            case "removeAllChildren" ->
                node(op).removeAllChildren(op.get("cleanup").bool());
            case "reorderChild" -> reorder(node(op), op.integer("z"));
            case "pause" -> node(op).pause();
            case "resume" -> node(op).resume();

            case "runAction" -> runAction(op);
            case "stopAllActions" -> node(op).stopAllActions();
            case "stopActionByTag" -> node(op).stopActionByTag(op.integer("tag"));
            case "setSpeed" -> setSpeed(op);

            case "scheduleUpdate" -> node(op).scheduleUpdate(op.integer("priority"));
            case "unscheduleUpdate" -> node(op).unscheduleUpdate();
            case "schedule" -> schedule(op, repeating(op));
            case "scheduleOnce" -> schedule(op, Timing.once(op.number("delay")));
            case "unschedule" -> node(op).unschedule(op.text("key"));
            case "unscheduleAll" -> node(op).unscheduleAll();
            case "setTimeScale" -> director.scheduler().setTimeScale(op.number("scale"));
            case "post" -> director.post(() -> log.add("posted", op.text("name")));

            case "runWithScene" -> director.runWithScene(scene(op));
            case "pushScene" -> pushScene(op);
            case "replaceScene" -> replaceScene(op);
            case "popScene" -> director.popScene();
            case "popToRootScene" -> director.popToRootScene();
            case "popToSceneStackLevel" -> director.popToSceneStackLevel(op.integer("level"));
            case "pauseDirector" -> director.pause();
            case "resumeDirector" -> director.resume();
            case "setResolution" -> setResolution(op);

            case "addListener" -> listeners.add(op);
            case "removeListener" -> listeners.get(op.text("id")).cancel();
            case "setListenerEnabled" -> listeners.get(op.text("id")).setEnabled(op.flag("enabled"));
            case "setListenerPriority" -> listeners.get(op.text("id")).setPriority(op.integer("priority"));
            case "stopPropagation" -> director.events().stopPropagation();
            case "touch" -> touch(op);

            default -> throw VectorException.unknown("op", op.text("op"));
        }
    }

    private Node node(Json op) {
        return nodes.get(op.text("node"));
    }

    private Scene scene(Json op) {
        return nodes.scene(op.text("scene"));
    }

    private void step(int frames, float dt) {
        game.step(frames, dt);
        addRow();
    }

    private void addRow() {
        rows.add(new Row(vector.itemsOf("watch").stream().map(watches::read).toList(), log.drain()));
    }

    private static void reorder(Node child, int z) {
        Node parent = child.getParent();
        if (parent == null) {
            throw new VectorException(child + " has no parent to reorder it");
        }
        parent.reorderChild(child, z);
    }

    private void runAction(Json op) {
        node(op).runAction(actions.read(op.get("action")), op.has("tag") ? op.integer("tag") : Node.NO_TAG);
    }

    private void setSpeed(Json op) {
        ActionRun run = node(op).getActionByTag(op.integer("tag"));
        if (run == null) {
            throw new VectorException("no action with tag " + op.integer("tag") + " is running");
        }
        run.setSpeed(op.number("speed"));
    }

    private static Timing repeating(Json op) {
        Timing timing = Timing.every(op.number("interval")).after(op.number("delay"));
        int repeat = op.integer("repeat");
        return repeat < 0 ? timing : timing.times(repeat + 1);
    }

    private void schedule(Json op, Timing timing) {
        String key = op.text("key");
        node(op).schedule(timing.named(key), dt -> log.add("timer", key, dt));
    }

    private void pushScene(Json op) {
        if (op.has("transition")) {
            director.pushScene(scene(op), new PlainTransition(op.get("transition")));
        } else {
            director.pushScene(scene(op));
        }
    }

    private void replaceScene(Json op) {
        if (op.has("transition")) {
            director.replaceScene(scene(op), new PlainTransition(op.get("transition")));
        } else {
            director.replaceScene(scene(op));
        }
    }

    private void setResolution(Json op) {
        Json frame = op.get("frame");
        Vec2 design = op.pair("design");
        game.resize(frame.get(0).integer(), frame.get(1).integer());
        director.view().setDesignResolution(design.x(), design.y(), ResolutionPolicy.valueOf(op.text("policy")));
    }

    private void touch(Json op) {
        TouchPhase phase = TouchPhase.valueOf(op.text("phase").toUpperCase(Locale.ROOT));
        game.touch(phase, op.get("touches").map(Script::finger).toArray(Finger[]::new));
        addRow();
    }

    private static Finger finger(Json touch) {
        return new Finger(
                touch.get(0).integer(), touch.get(1).number(), touch.get(2).number());
    }

    /** Launches with no scene, and with no limit on the delta time. */
    private static final class EmptyGame implements Application {
        @Override
        public GameConfig config() {
            return new GameConfig("Conformance", 960, 640).withWindowSize(960, 640);
        }

        @Override
        public void didFinishLaunching(Director director) {
            director.setMaxDeltaTime(Float.POSITIVE_INFINITY);
        }
    }

    /** Takes the time of a transition and shows nothing, since the vectors record only its timing. */
    private static final class PlainTransition extends Transition {
        PlainTransition(Json json) {
            super(json.number("duration"));
        }

        @Override
        protected FloatConsumer begin(Scene outgoing, Scene incoming, Node cover) {
            return progress -> {};
        }
    }
}
