package dev.copra.ui;

/** Empty room in a row or column, which grows to push its neighbours apart. */
public final class Spacer extends Widget {
    public Spacer() {
        super(PLAIN);
        grow();
    }
}
