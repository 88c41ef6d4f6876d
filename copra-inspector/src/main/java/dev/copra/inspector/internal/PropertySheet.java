package dev.copra.inspector.internal;

import dev.copra.graphics.Insets;
import dev.copra.graphics.Painter;
import dev.copra.math.Color;
import dev.copra.math.internal.Decimals;
import dev.copra.scene.Component;
import dev.copra.scene.Node;
import dev.copra.time.internal.Activity;
import dev.copra.ui.Box;
import dev.copra.ui.Button;
import dev.copra.ui.CheckBox;
import dev.copra.ui.Column;
import dev.copra.ui.Row;
import dev.copra.ui.ScrollView;
import dev.copra.ui.Text;
import dev.copra.ui.TextField;
import dev.copra.ui.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The chosen node's properties, each with its editor, and what that node is doing. */
final class PropertySheet {
    private static final float NAME_WIDTH = 72;
    private static final float LINE_HEIGHT = 22;

    /** The page of actions lists them all. */
    private static final int MOST_ACTIVITIES = 8;

    private final Subject subject;
    private final Text title = Look.line(Look.STRONG);
    private final Text problem = new Text("");
    private final ScrollView lines = new ScrollView();
    private final Box activities = new Column().setGap(2);
    private final Box running = new Column(heading("Running"), activities).setGap(3);
    private final Box column = new Column(title, problem, lines).setGap(Look.GAP);

    /** Each makes one editor show the game's present value. */
    private final List<Runnable> updates = new ArrayList<>();

    private @Nullable Node node;
    private List<Component> components = List.of();

    PropertySheet(Subject subject) {
        this.subject = subject;
        problem.setStyle(style -> style.withColor(Look.PALETTE.danger()));
        problem.setVisible(false);
        lines.setName("properties");
        lines.getContent().setGap(3).setPadding(new Insets(0, 0, 10, 0));
    }

    Widget widget() {
        return column;
    }

    void show(@Nullable Node chosen) {
        List<Component> present = chosen == null ? List.of() : subject.probe().componentsOf(chosen);
        if (chosen != node || !present.equals(components)) {
            node = chosen;
            components = present;
            rebuild();
        }
        if (chosen != null) {
            title.setText(subject.describe(chosen));
            updates.forEach(Runnable::run);
            showActivities(chosen);
        }
    }

    private void rebuild() {
        Box content = lines.getContent();
        content.removeAllChildren();
        updates.clear();
        problem.setVisible(false);
        if (node != null) {
            for (Property property : Properties.of(node, components)) {
                content.addChild(lineFor(property));
            }
            // Last, so that the fields stay put as actions come and go.
            content.addChild(running);
        }
    }

    private void showActivities(Node chosen) {
        List<Activity> found = subject.probe().activitiesOf(chosen);
        int count = Math.min(found.size(), MOST_ACTIVITIES);
        while (activities.getChildCount() > count) {
            activities.getChild(count).removeFromParent();
        }
        for (int i = 0; i < count; i++) {
            var bar = i < activities.getChildCount()
                    ? (ActivityBar) activities.getChild(i)
                    : activities.addChild(new ActivityBar(0));
            bar.show(found.get(i));
        }
        running.setVisible(count > 0);
    }

    private Widget lineFor(Property property) {
        if (property instanceof Property.Heading) {
            return heading(property.name());
        }
        Box line = new Row(Look.line(Look.MUTED).setText(property.name()).setFixedWidth(NAME_WIDTH)).setGap(2);
        line.setName(property.name());
        line.setFixedHeight(LINE_HEIGHT);
        if (property instanceof Property.Numbers numbers) {
            numbers.amounts().forEach(amount -> addAmount(line, amount));
        } else if (property instanceof Property.Tint tint) {
            line.addChild(new Swatch(tint.value()));
            line.addChild(field(() -> Values.of(tint.value().get()), text -> {
                Color color = Values.parseColor(text);
                return () -> tint.setter().accept(color);
            }));
        } else {
            line.addChild(new Column().setFixedWidth(Grip.WIDTH));
            line.addChild(editorFor(property));
        }
        return line;
    }

    private static Widget heading(String text) {
        return Look.line(Look.OF_KIND).setText(text).setFixedHeight(LINE_HEIGHT);
    }

    private void addAmount(Box line, Property.Amount amount) {
        line.addChild(new Grip(amount, value -> edit(() -> amount.setter().accept(value))));
        line.addChild(field(() -> Decimals.brief(amount.value().getAsDouble()), text -> {
            float value = Values.parseNumber(text, amount.scale());
            return () -> amount.setter().accept(value);
        }));
    }

    private Widget editorFor(Property property) {
        if (property instanceof Property.Flag flag) {
            var box = new CheckBox("", false);
            box.onChange(on -> edit(() -> flag.setter().accept(on)));
            updates.add(() -> box.setOn(flag.value().getAsBoolean()));
            return box;
        } else if (property instanceof Property.Words words) {
            // The field has one line, so a line break is written as in a string.
            return field(
                    () -> words.value().get().replace("\n", "\\n"),
                    text -> () -> words.setter().accept(text.replace("\\n", "\n")));
        } else if (property instanceof Property.Choice choice) {
            var button = new Button("", () -> edit(choice.next()));
            button.setStyle(style -> style.withFont(button.getTheme().font()).withMinSize(90, LINE_HEIGHT));
            updates.add(() -> button.setText(choice.value().get()));
            return button;
        }
        Text text = Look.line(Text.BODY);
        updates.add(() -> text.setText(((Property.Fact) property).value().get()));
        return text.grow();
    }

    /** Makes a field that edits as one types. {@code reader} turns its text into the change, or refuses it. */
    private Widget field(Supplier<String> value, Function<String, Runnable> reader) {
        var field = new TextField();
        // Text that is refused before it reaches the game is no edit, and so leaves a recording alone.
        field.onChange(text -> attempt(() -> subject.edit(reader.apply(text))));
        field.onSubmit(text -> field.stopEditing());
        updates.add(() -> {
            if (!field.isEditing()) {
                field.setText(value.get());
            }
        });
        return field.grow();
    }

    private void edit(Runnable change) {
        attempt(() -> subject.edit(change));
    }

    /** Runs an edit unless the node has left, and shows why if it is refused. */
    private void attempt(Runnable edit) {
        if (node == null || !subject.holds(node)) {
            return;
        }
        try {
            edit.run();
            problem.setVisible(false);
            updates.forEach(Runnable::run);
        } catch (IllegalArgumentException | IllegalStateException refusal) {
            problem.setText(String.valueOf(refusal.getMessage()));
            problem.setVisible(true);
        }
    }

    private static final class Swatch extends Widget {
        private final Supplier<Color> color;

        Swatch(Supplier<Color> color) {
            super(PLAIN);
            this.color = color;
            setFixedSize(Grip.WIDTH, Grip.WIDTH);
            setRetained(false);
        }

        @Override
        protected void paint(Painter painter) {
            painter.circle(getWidth() / 2, getHeight() / 2, 6, Look.PALETTE.outline());
            painter.circle(getWidth() / 2, getHeight() / 2, 5, color.get());
        }
    }
}
