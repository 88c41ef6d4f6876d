package dev.copra.samples.taskboard;

import dev.copra.math.Color;
import dev.copra.scene.Node;
import dev.copra.text.TextAlignment;
import dev.copra.ui.Button;
import dev.copra.ui.Column;
import dev.copra.ui.Dialog;
import dev.copra.ui.Grid;
import dev.copra.ui.Plate;
import dev.copra.ui.Row;
import dev.copra.ui.ScrollView;
import dev.copra.ui.Style;
import dev.copra.ui.StyleKey;
import dev.copra.ui.Text;
import dev.copra.ui.Theme;
import dev.copra.ui.WidgetState;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A month to choose a day from, today or later. Page Up, Page Down and the shoulder buttons turn it. */
final class DatePicker extends Column {
    private static final int WEEK = 7;
    private static final int WEEKS = 6;

    private static final StyleKey DAY =
            StyleKey.of("day", theme -> square(theme.get(Button.QUIET)).withFont(theme.font()));
    private static final StyleKey OTHER_MONTH = StyleKey.of(
            "day of another month",
            theme -> theme.get(DAY).withColor(theme.palette().mutedText()).withFontSize(13));
    private static final StyleKey TODAY =
            StyleKey.of("today", theme -> theme.get(DAY).withSkin(WidgetState.NORMAL, outline(theme)));
    private static final StyleKey CHOSEN = StyleKey.of("chosen day", theme -> square(theme.get(Button.PRIMARY)));

    private final LocalDate chosen;
    private final LocalDate today;
    private final Text heading = Look.line(Look.STRONG).setAlignment(TextAlignment.CENTER);
    private final Button earlier = Look.link("❮", () -> onPage(-1));
    private final List<Button> days = new ArrayList<>();
    private final Dialog dialog = new Dialog("", new ScrollView(this)).addButton(Words.of("cancel"));

    /** The first day of the month that shows. */
    private LocalDate month;

    private DatePicker(LocalDate due, LocalDate today, Consumer<LocalDate> onPick) {
        this.today = today;
        chosen = due;
        month = (due.isBefore(today) ? today : due).withDayOfMonth(1);
        addChild(new Row(earlier, heading, Look.link("❯", () -> onPage(1))));
        Grid grid = addChild(new Grid(WEEK));
        grid.setGap(2);
        for (int cell = 0; cell < WEEK; cell++) {
            grid.addChild(Text.caption(Words.weekday(dayIn(cell))))
                    .setAlignment(TextAlignment.CENTER)
                    .setStyle(style -> style.withFontSize(12));
        }
        for (int cell = 0; cell < WEEK * WEEKS; cell++) {
            int picked = cell;
            days.add(grid.addChild(new Button("", () -> {
                dialog.close();
                onPick.accept(dayIn(picked));
            })));
            days.get(cell).grow();
        }
        showMonth();
    }

    static void open(Node owner, LocalDate due, LocalDate today, Consumer<LocalDate> onPick) {
        var picker = new DatePicker(due, today, onPick);
        picker.dialog.open(owner);
        picker.focus(due.isBefore(today) ? today : due);
    }

    @Override
    protected boolean onPage(int step) {
        if (step > 0 || month.isAfter(today)) {
            month = month.plusMonths(step);
            showMonth();
        }
        return true;
    }

    private void showMonth() {
        heading.setText(Words.month(month));
        earlier.setEnabled(month.isAfter(today));
        for (int cell = 0; cell < days.size(); cell++) {
            LocalDate day = dayIn(cell);
            days.get(cell)
                    .setText(Integer.toString(day.getDayOfMonth()))
                    .setStyle(styleOf(day))
                    .setEnabled(!day.isBefore(today));
        }
    }

    private StyleKey styleOf(LocalDate day) {
        if (day.equals(chosen)) {
            return CHOSEN;
        } else if (day.equals(today)) {
            return TODAY;
        }
        return day.getMonthValue() == month.getMonthValue() ? DAY : OTHER_MONTH;
    }

    private void focus(LocalDate day) {
        days.get((int) (day.toEpochDay() - dayIn(0).toEpochDay())).requestFocus();
    }

    /** The first cell is the Monday on or before the first of the month. */
    private LocalDate dayIn(int cell) {
        return month.plusDays(cell + 1L - month.getDayOfWeek().getValue());
    }

    private static Style square(Style style) {
        return style.withPadding(0, 0).withMinSize(38, 40);
    }

    private static Plate outline(Theme theme) {
        return Plate.of(Color.CLEAR, theme.radius())
                .withBorder(1, theme.palette().accent());
    }
}
