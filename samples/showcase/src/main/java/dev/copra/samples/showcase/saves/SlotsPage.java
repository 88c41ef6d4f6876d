package dev.copra.samples.showcase.saves;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.copra.nodes.Label;
import dev.copra.nodes.TapButton;
import dev.copra.samples.showcase.Look;
import dev.copra.saves.SaveException;
import dev.copra.saves.SaveProblem;
import dev.copra.saves.Saves;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;

/** A value that is written by itself, and a blob that is written when asked. */
final class SlotsPage extends Scene {
    private static final String COINS = "coins";
    private static final String SLOT = "slot 1";

    private final Saves saves = Director.current().saves();
    private final Label coins = addChild(new Label("", 40));
    private final Label slot = addChild(Look.caption("", 680, 330));
    private final Label trouble = addChild(Look.caption("", 480, 60));

    SlotsPage() {
        coins.setPosition(280, 330);
        button("Earn a coin", 280, 230, () -> saves.putInt(COINS, saves.getInt(COINS, 0) + 1));
        button("Spend them all", 280, 150, () -> saves.remove(COINS));
        button(
                "Save to the slot",
                680,
                230,
                () -> saves.writeBlob(SLOT, coins.getText().getBytes(UTF_8)));
        button("Delete the slot", 680, 150, () -> saves.deleteBlob(SLOT));
        on(SaveProblem.class, problem -> trouble.setText("Trouble with a save: " + problem.kind()));
        refresh();
    }

    private void button(String text, float x, float y, Runnable change) {
        addChild(new TapButton(text, () -> attempt(change))).setPosition(x, y);
    }

    private void attempt(Runnable change) {
        try {
            change.run();
            trouble.setText("");
        } catch (SaveException e) {
            trouble.setText("That could not be saved. Is the storage full?");
        }
        refresh();
    }

    private void refresh() {
        coins.setText("Coins: " + saves.getInt(COINS, 0));
        byte[] blob = saves.readBlob(SLOT);
        slot.setText(blob == null ? "The slot is empty" : "The slot holds \"" + new String(blob, UTF_8) + "\"");
    }
}
