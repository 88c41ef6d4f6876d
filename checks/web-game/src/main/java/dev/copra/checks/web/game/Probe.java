package dev.copra.checks.web.game;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.assets.AssetException;
import dev.copra.assets.Loading;
import dev.copra.graphics.Texture;
import dev.copra.saves.SaveException;
import dev.copra.scene.Director;
import dev.copra.scene.ResolutionPolicy;
import dev.copra.scene.Sprite;
import java.util.Objects;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** Writes what happens to the array {@code probeLog}, and obeys {@code probe(command, argument)} in the next frame. */
public final class Probe implements Application {
    public Probe() {}

    @Override
    public GameConfig config() {
        return new GameConfig("Probe", 400, 300).withPolicy(ResolutionPolicy.FIXED_HEIGHT);
    }

    @Override
    public void didFinishLaunching(Director director) {
        var scene = new Listening();
        director.runWithScene(scene);
        expose((command, argument) -> director.post(() -> obey(director, scene, command, argument)));
    }

    @Override
    public void willTerminate(Director director) {
        director.saves().putBoolean("terminated", true);
    }

    @Override
    public void didEnterBackground(Director director) {
        director.saves().putString("note", "saved on hiding");
    }

    private static void obey(Director director, Listening scene, String command, String argument) {
        switch (command) {
            case "view" -> log(Listening.describe(director.view()));
            case "steps" -> scene.logSteps();
            case "interval" -> director.setFrameInterval(Double.parseDouble(argument));
            case "show" -> scene.addChild(new Showpiece());
            case "text" -> log(director.assets().text(argument));
            case "play" -> director.audio().play(argument, 1, 0.25f);
            case "loop" -> director.audio().music().loop(argument);
            case "position" ->
                log(String.valueOf(
                        Objects.requireNonNull(director.audio().music().current())
                                .getPosition()));
            case "silence" -> director.audio().stopAll();
            case "tilt" -> director.device().setAccelerometerEnabled(Boolean.parseBoolean(argument));
            case "vibrate" -> director.device().vibrate(Float.parseFloat(argument));
            case "controls" -> Controls.obey(director, argument);
            case "read" -> read(director, argument);
            case "load" ->
                report(director.assets().loadInBackground().add(Texture.TYPE, argument))
                        .onFinish(() -> log("width "
                                + new Sprite(argument).getFrame().texture().width()));
            case "download" ->
                report(director.assets().loadInBackground().download(argument)).onFinish(() -> log("here"));
            case "save" -> save(director, argument);
            case "saved" ->
                log(director.saves().getString("note", "nothing") + ", terminated "
                        + director.saves().has("terminated"));
            case "fields" -> scene.addChild(new Fields());
            case "contract" -> Contracts.run();
            case "record" -> Contracts.play(Integer.parseInt(argument));
            case "judge" -> Contracts.judge(Integer.parseInt(argument));
            case "stop" -> director.stop();
            case "end" -> director.end();
            case "throw" -> throw new IllegalStateException(argument);
            case "index" -> log(String.valueOf(command.toCharArray()[Integer.parseInt(argument)]));
            case "divide" -> log(String.valueOf(1 / Integer.parseInt(argument)));
            default -> throw new IllegalArgumentException("There is no command " + command + ".");
        }
    }

    private static void read(Director director, String path) {
        try {
            log(director.assets().text(path));
        } catch (AssetException e) {
            log(String.valueOf(e.getMessage()));
        }
    }

    private static Loading report(Loading loading) {
        return loading.onFailure(failure -> log(String.valueOf(failure.getMessage())));
    }

    private static void save(Director director, String note) {
        try {
            director.saves().putString("note", note);
            director.saves().flush();
            log("saved");
        } catch (SaveException e) {
            log(String.valueOf(e.getMessage()));
        }
    }

    @JSBody(params = "line", script = "(window.probeLog = window.probeLog || []).push(line);")
    static native void log(String line);

    @JSBody(params = "commands", script = "window.probe = commands;")
    private static native void expose(Commands commands);

    @JSFunctor
    private interface Commands extends JSObject {
        void accept(String command, String argument);
    }
}
