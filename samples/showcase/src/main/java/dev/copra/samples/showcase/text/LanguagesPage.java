package dev.copra.samples.showcase.text;

import dev.copra.nodes.ColorRect;
import dev.copra.nodes.Label;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Scene;
import dev.copra.text.TextAlignment;
import java.util.List;

final class LanguagesPage extends Scene {
    private static final List<String> TEXTS = List.of(
            "小岛上有三棵椰子树。巨嘴鸟说：“今天的风真好！”然后就飞走了。",
            "オオハシは「ジュースをちょうだい」と言って、ヤシの木にとまった。",
            "작은 섬에 야자나무 세 그루가 서 있습니다.",
            "छोटे द्वीप पर नारियल के तीन पेड़ हैं।\nเกาะเล็กมีต้นมะพร้าว",
            "Größe, Ελλάδα, остров, Tiếng Việt, وجزيرة صغيرة",
            "🥥🌴🦜 👋🏽 👨\u200D👩\u200D👧 🇧🇷 ❤\uFE0F 1\uFE0F\u20E3 Well done! 🎉");

    LanguagesPage() {
        for (int i = 0; i < TEXTS.size(); i++) {
            int row = i / 3;
            ColorRect card = addChild(new ColorRect(290, 200, Look.PANEL));
            card.setPosition(25 + 310 * (i % 3), 255 - 225 * row);
            Label label = card.addChild(new Label(TEXTS.get(i), 28));
            label.setTextColor(Look.TEXT);
            label.setAlignment(TextAlignment.START);
            label.setDimensions(262, 0);
            label.setLineSpacing(6);
            label.setPosition(145, 100);
        }
    }
}
