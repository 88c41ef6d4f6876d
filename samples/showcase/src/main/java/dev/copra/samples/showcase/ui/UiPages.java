package dev.copra.samples.showcase.ui;

import dev.copra.samples.showcase.Page;
import java.util.List;

/** The pages about widgets and layout, in the order shown. */
public final class UiPages {
    private UiPages() {}

    public static List<Page> all() {
        return List.of(
                Page.of(
                        "Settings",
                        "A whole settings screen. Try the arrow keys, Tab or a gamepad.",
                        SettingsPage::new),
                Page.of("Buttons", "Four styles, with icons or without.", ButtonsPage::new),
                Page.of("Switches", "Toggles, check boxes and a radio group.", SwitchesPage::new),
                Page.of("Sliders", "Drag, tap, or press left and right.", SlidersPage::new),
                Page.of("Text fields", "Type, paste and undo, or press a gamepad's A.", TextFieldsPage::new),
                Page.of("Text area", "Several lines, with selection and scrolling.", TextAreaPage::new),
                Page.of("Progress bars", "Bars glide to each value, or sweep when there is none.", ProgressPage::new),
                Page.of("Text and images", "Wrapping text, and pictures that fit their room.", ImagesPage::new),
                Page.of("Layout", "Rows, grids and anchors. Drag the slider to squeeze them.", LayoutPage::new),
                Page.of("Themes", "One form in three themes, the last with a nine-slice.", ThemesPage::new),
                Page.of("Scroll views", "Drag, fling or use the wheel. A drag does not click.", ScrollViewsPage::new),
                Page.of("Lists", "A few rows are reused to show a very long list.", ListsPage::new),
                Page.of("Page views", "Swipe from page to page, or tap a dot.", PageViewsPage::new),
                Page.of("Tabs", "Tap a title, or use left and right or the shoulder buttons.", TabsPage::new),
                Page.of("Drop-downs", "A long list scrolls, and typing finds an option in it.", DropDownsPage::new),
                Page.of("Dialogs", "A dialog holds the focus and all input until it closes.", DialogsPage::new),
                Page.of("Toasts", "Short messages that go away by themselves.", ToastsPage::new),
                Page.of("Menus", "Label, toggle and sprite items, in a column, a row and columns.", MenuPage::new));
    }
}
