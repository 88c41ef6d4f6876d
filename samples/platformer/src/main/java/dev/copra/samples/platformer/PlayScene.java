package dev.copra.samples.platformer;

import dev.copra.input.GamepadDisconnected;
import dev.copra.math.Color;
import dev.copra.scene.AppEvent;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.tiled.TileMap;

/** A level, with its HUD and menus. */
final class PlayScene extends Scene implements World.Observer {
    private final Level level;
    private final World world;
    private final Node panels = new Node();
    private final Hud hud;
    private boolean finished;

    PlayScene(Level level) {
        this.level = level;
        Controls controls = Controls.define();
        // In the scene's scope, so that the level's backdrops are freed when it is over.
        String path = "maps/" + level.key + ".tmx";
        assetScope().load(path, TileMap.TYPE);
        TileMap map = new TileMap(path);
        world = addChild(new World(map, controls, this));
        map.getLayer("actors").addChild(Bursts.motes(map.getContentSize(), Color.rgb(level.motes)));
        addChild(panels).addChild(controls.onScreen());
        hud = panels.addChild(new Hud(this::pauseGame));
        hud.announce(level.title);

        onAction(controls.pause(), this::pauseGame);
        on(GamepadDisconnected.class, event -> pauseGame());
        on(AppEvent.class, event -> {
            if (event == AppEvent.FOCUS_LOST || event == AppEvent.ENTERED_BACKGROUND) {
                pauseGame();
            }
        });
    }

    World world() {
        return world;
    }

    @Override
    protected void onEnter() {
        Sound.changeMusic(level.key);
    }

    @Override
    public void onCollected(Score score) {
        hud.show(score);
    }

    @Override
    public void onFinished(Score score) {
        finished = true;
        Progress.finish(level, score);
        getDirector().audio().music().fadeOut(0.3f);
        Sound.GOAL.play();
        scheduleOnce(1.3f, () -> {
            panels.setVisible(false);
            Menus.results(level, score).open(this);
        });
    }

    private void pauseGame() {
        if (!finished && !world.isPaused()) {
            holdStill(true);
            Menus.pause(level).onClose(() -> holdStill(false)).open(this);
        }
    }

    private void holdStill(boolean still) {
        world.setTreePaused(still);
        panels.setVisible(!still);
    }
}
