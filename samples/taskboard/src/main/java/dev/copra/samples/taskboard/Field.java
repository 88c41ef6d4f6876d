package dev.copra.samples.taskboard;

import dev.copra.scene.Node;
import dev.copra.ui.Column;
import dev.copra.ui.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A part of a {@link Form}: a label, its controls, and below them what is wrong, if anything is. */
final class Field extends Column {
    private record Rule(BooleanSupplier holds, String message) {}

    private final List<Rule> rules = new ArrayList<>();
    private final Text error = new Text("", Look.ERROR);

    Field(String label, Node... controls) {
        setGap(6);
        addChild(new Text(label, Look.LABEL));
        for (Node control : controls) {
            addChild(control);
        }
        addChild(error).setVisible(false);
    }

    /** Adds a condition, and the message that says how to meet it. */
    Field require(BooleanSupplier condition, String message) {
        rules.add(new Rule(condition, message));
        return this;
    }

    /** Shows the message of the first rule that is broken, and tells whether none is. */
    boolean check() {
        for (Rule rule : rules) {
            if (!rule.holds().getAsBoolean()) {
                error.setText(rule.message()).setVisible(true);
                return false;
            }
        }
        error.setVisible(false);
        return true;
    }

    /** Takes a message away as soon as it is heeded, but raises none while the user is still filling the form in. */
    void recheck() {
        if (error.isVisible()) {
            check();
        }
    }
}
