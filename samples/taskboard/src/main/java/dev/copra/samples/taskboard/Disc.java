package dev.copra.samples.taskboard;

import dev.copra.math.Color;
import dev.copra.ui.Anchors;
import dev.copra.ui.Plate;
import dev.copra.ui.Text;

/** A character on a coloured disc: an owner's initial, or a checkpoint's mark. */
final class Disc extends Anchors {
    private static final int[] OWNER_COLORS = {0x4A47D1, 0x0E7C86, 0xB4437F, 0x2B6FC2, 0xB85C1E, 0x7A45B8, 0x3D7D36};

    private final Text text = addChild(new Text("", Look.STRONG));

    Disc(float diameter) {
        setFixedSize(diameter, diameter);
    }

    Disc showOwner(String name) {
        String initial = new String(Character.toChars(Character.toUpperCase(name.codePointAt(0))));
        return show(initial, Color.WHITE, Color.rgb(OWNER_COLORS[Math.floorMod(name.hashCode(), OWNER_COLORS.length)]));
    }

    Disc show(String mark, Tone tone) {
        return show(mark, tone.ink(), tone.wash());
    }

    private Disc show(String mark, Color ink, Color fill) {
        float size = Math.round(getPreferredWidth() * 0.45f);
        text.setText(mark).setStyle(style -> style.withColor(ink).withFontSize(size));
        setStyle(style -> style.withSkin(Plate.of(fill, Plate.ROUND)));
        return this;
    }
}
