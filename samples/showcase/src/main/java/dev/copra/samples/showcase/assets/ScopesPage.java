package dev.copra.samples.showcase.assets;

import dev.copra.assets.AssetReport;
import dev.copra.assets.AssetScope;
import dev.copra.graphics.Texture;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.Label;
import dev.copra.nodes.TapButton;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** Two scopes share the topaz, which stays in memory until both have closed. */
final class ScopesPage extends Scene {
    private final Label report = addChild(Look.caption("", 150, 170));

    ScopesPage() {
        addChild(new Room("cave", "ruby", "topaz")).setPosition(270, 340);
        addChild(new Room("tower", "topaz", "sapphire")).setPosition(690, 340);
        report.setAlignment(TextAlignment.LEFT);
        report.setAnchorPoint(0, 1);
        schedule(0.25f, dt -> showReport());
    }

    private void showReport() {
        StringBuilder text = new StringBuilder("In memory:");
        for (AssetReport.Resident asset : getDirector().assets().report().assets()) {
            if (asset.path().startsWith("loading/gems/")) {
                text.append("\n" + asset.path() + ", " + asset.bytes() / 1024 + " KiB, held by ")
                        .append(String.join(" and ", asset.holders()));
            }
        }
        report.setText(text);
    }

    private static final class Room extends Node {
        private final String name;
        private final String[] paths;
        private final Node gems = new Node();
        private final TapButton door = new TapButton("", this::toggle);
        private @Nullable AssetScope scope;

        Room(String name, String firstGem, String secondGem) {
            this.name = name;
            paths = new String[] {LoadingPage.pathOf(firstGem), LoadingPage.pathOf(secondGem)};
            addChild(new ColorRect(340, 150, Look.PANEL)).setPosition(-170, -45);
            addChild(gems);
            addChild(door).setPosition(0, -90);
            toggle();
        }

        @Override
        protected void onCleanup() {
            leave();
        }

        private void toggle() {
            if (scope == null) {
                enter();
            } else {
                leave();
            }
        }

        private void enter() {
            AssetScope opened = getDirector().assets().newScope("the " + name);
            opened.loadInBackground()
                    .add(Texture.TYPE, paths)
                    .onFinish(() -> opened.run(this::showGems))
                    .onFailure(failure -> leave());
            scope = opened;
            door.setText("Leave the " + name);
        }

        private void showGems() {
            gems.addChild(new Sprite(paths[0])).setPosition(-70, 30);
            gems.addChild(new Sprite(paths[1])).setPosition(70, 30);
        }

        private void leave() {
            gems.removeAllChildren();
            if (scope != null) {
                scope.close();
            }
            scope = null;
            door.setText("Enter the " + name);
        }
    }
}
