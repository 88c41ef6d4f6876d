package dev.copra.samples.showcase.assets;

import static dev.copra.actions.Actions.*;

import dev.copra.assets.AssetException;
import dev.copra.assets.AssetScope;
import dev.copra.assets.Loading;
import dev.copra.graphics.Texture;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.Label;
import dev.copra.nodes.TapButton;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import java.util.List;

/** The star keeps turning while pictures load. In a browser they are downloaded only now: see on-demand.txt. */
final class LoadingPage extends Scene {
    private static final List<String> GEMS = List.of("ruby", "amber", "topaz", "emerald", "sapphire", "amethyst");

    private final Node shelf = addChild(new Node());
    private final Label status = addChild(Look.caption("", 480, 150));
    private final ColorRect bar = new ColorRect(600, 16, Look.LEAF);
    private AssetScope gems = getDirector().assets().newScope("gems");

    LoadingPage() {
        addChild(new ColorRect(608, 24, Look.PANEL)).setPosition(176, 208);
        addChild(bar).setAnchorPoint(0, 0.5f);
        bar.setPosition(180, 220);
        Sprite star = addChild(new Sprite("star.png"));
        star.setPosition(130, 220);
        star.runAction(repeatForever(rotateBy(2, 360)));

        addChild(new TapButton("Load", this::load)).setPosition(240, 60);
        addChild(new TapButton("Release", this::release)).setPosition(450, 60);
        addChild(new TapButton("Misspell one", () -> load().add(Texture.TYPE, pathOf("rubby"))))
                .setPosition(700, 60);
        load();
    }

    @Override
    protected void onCleanup() {
        gems.close();
    }

    private Loading load() {
        release();
        status.setText("Loading...");
        Loading loading = gems.loadInBackground();
        for (String gem : GEMS) {
            loading.add(Texture.TYPE, pathOf(gem));
        }
        return loading.onProgress(part -> bar.setScale(part, 1))
                .onFinish(this::showGems)
                .onFailure(this::showFailure);
    }

    /** Closing a scope also cancels what is still loading into it. */
    private void release() {
        shelf.removeAllChildren();
        bar.setScale(0, 1);
        status.setText("Released.");
        gems.close();
        gems = getDirector().assets().newScope("gems");
    }

    private void showGems() {
        status.setText("Loaded " + GEMS.size() + " pictures.");
        for (int i = 0; i < GEMS.size(); i++) {
            shelf.addChild(new Sprite(gems.load(pathOf(GEMS.get(i)), Texture.TYPE)))
                    .setPosition(155 + i * 130, 350);
        }
    }

    /** The lines between the first and the last name the folders of this machine. */
    private void showFailure(AssetException failure) {
        String[] lines = String.valueOf(failure.getMessage()).split("\n", -1);
        status.setText(lines.length == 1 ? lines[0] : lines[0] + " ...\n" + lines[lines.length - 1]);
    }

    static String pathOf(String gem) {
        return "loading/gems/" + gem + ".png";
    }
}
