package dev.copra.samples.taskboard;

import static dev.copra.actions.Actions.delay;
import static dev.copra.actions.Actions.scaleTo;
import static dev.copra.actions.Actions.sequence;

import dev.copra.math.Color;
import dev.copra.math.Ease;
import dev.copra.math.Rect;
import dev.copra.particles.ParticlePresets;
import dev.copra.samples.taskboard.model.Task;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.scene.ParticleEmitter;
import dev.copra.text.TextAlignment;
import dev.copra.ui.Align;
import dev.copra.ui.Box;
import dev.copra.ui.Button;
import dev.copra.ui.Dialog;
import dev.copra.ui.Palette;
import dev.copra.ui.Row;
import dev.copra.ui.ScrollView;
import dev.copra.ui.Text;

/** The moment after a task is completed: stars, confetti and a fanfare. */
final class RewardDialog {
    private static final String FANFARE = "board/fanfare.wav";

    private RewardDialog() {}

    static void open(Node owner, Task task) {
        Dialog dialog = new Dialog(
                "",
                new ScrollView(
                        stars(task.stars()),
                        Text.title(Words.of("reward." + task.stars())).setAlignment(TextAlignment.CENTER),
                        new Text(task.title()).setMaxLines(2).setAlignment(TextAlignment.CENTER),
                        Text.caption(Words.of("reward.earned", task.owner(), task.stars()))
                                .setAlignment(TextAlignment.CENTER)));
        Button close = Button.primary(Words.of("reward.close"), dialog::close);
        close.grow();
        dialog.addButton(close).open(owner);

        Director director = owner.getDirector();
        Rect screen = director.view().getVisibleRect();
        for (int side = 1; side <= 2; side++) {
            // In the overlay, to be in front of the dialog and to outlast it.
            ParticleEmitter confetti = director.overlay().addChild(new ParticleEmitter(ParticlePresets.confetti()));
            confetti.setPosition(screen.width() * side / 3, screen.height() * 0.6f);
            confetti.setAutoRemove(true);
        }
        director.audio().play(FANFARE);
        director.device().vibrate(0.08f);
    }

    private static Box stars(int earned) {
        Box row = new Row().setJustify(Align.CENTER);
        for (int i = 0; i < Task.MOST_STARS; i++) {
            Text star = row.addChild(new Text("★"));
            Color color = i < earned ? Look.GOLD : Palette.LIGHT.control();
            star.setStyle(style -> style.withFontSize(64).withColor(color));
            if (i < earned) {
                star.setScale(0);
                star.runAction(
                        sequence(delay(0.1f + 0.18f * i), scaleTo(0.35f, 1).ease(Ease.BACK_OUT)));
            }
        }
        return row;
    }
}
