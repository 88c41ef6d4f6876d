package dev.copra.samples.showcase.text;

import dev.copra.nodes.Label;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Scene;
import dev.copra.text.RichText;
import dev.copra.text.TextAlignment;

final class RichTextPage extends Scene {
    private static final String STORY =
            "<big><outline color='#F4586B' size='3'><b>Quest complete</b></outline></big><br>"
                    + "<font color='#4CC98F'>{0}</font> found <b>three</b> <img src='star.png' height='36'> and an <i>unusually"
                    + " heavy</i> <img src='crate.png' height='36'>, worth <del>120</del> <font color='#FFD25E' size='40'>450</font>"
                    + " shells. <a href='shop' color='#4DB5F0'>Spend them at the harbour shop</a> or"
                    + " <a href='map' color='#4DB5F0'>open the map</a>. <small>Shells cannot be returned.</small>";

    RichTextPage() {
        Label story = addChild(new Label(RichText.parse(STORY, "<big>Loudest</big>"), 30));
        story.setTextColor(Look.TEXT);
        story.setAlignment(TextAlignment.LEFT);
        story.setDimensions(800, 0);
        story.setLineSpacing(10);
        story.setPosition(480, 280);

        Label tapped = addChild(Look.caption("No link tapped yet", 480, 60));
        story.onLink(target -> tapped.setText("You tapped the link to \"" + target + "\""));
    }
}
