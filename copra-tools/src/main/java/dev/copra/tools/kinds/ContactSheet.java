package dev.copra.tools.kinds;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.Label;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import dev.copra.sheets.SpriteSheet;
import java.util.List;

/** A sheet's frames in rows, each upright and untrimmed as a sprite shows it, over its name. */
final class ContactSheet extends Node {
    private static final int GAP = 8;
    private static final int CAPTION_HEIGHT = 18;
    private static final float SHORTEST_ROW = 640;
    private static final Color CAPTION_BAR = Color.rgb(0x202228);
    private static final Color CELL = Color.rgb(0x808080).withAlpha(48);

    ContactSheet(SpriteSheet sheet) {
        List<Node> cells = sheet.frameNames().stream()
                .map(name -> cell(name, sheet.frame(name)))
                .toList();
        double area = cells.stream()
                .mapToDouble(cell -> (cell.getWidth() + GAP) * (cell.getHeight() + GAP))
                .sum();
        double longestRow = Math.max(SHORTEST_ROW, Math.sqrt(1.6 * area));
        Node rows = addChild(new Node());
        float x = GAP;
        float top = GAP;
        float width = 0;
        float height = 0;
        for (Node cell : cells) {
            if (x > GAP && x + cell.getWidth() > longestRow) {
                x = GAP;
                top = height;
            }
            rows.addChild(cell).setPosition(x, -top - cell.getHeight());
            x += cell.getWidth() + GAP;
            width = Math.max(width, x);
            height = Math.max(height, top + cell.getHeight() + GAP);
        }
        rows.setPosition(0, height);
        setContentSize(width, height);
    }

    private static Node cell(String name, SpriteFrame frame) {
        Label caption = new Label(name, 12);
        Sprite sprite = new Sprite(frame);
        float width = (float) Math.ceil(Math.max(sprite.getWidth(), caption.getWidth() + GAP));
        float left = (float) Math.floor((width - sprite.getWidth()) / 2);
        Node cell = new Node();
        cell.setContentSize(width, CAPTION_HEIGHT + (float) Math.ceil(sprite.getHeight()));
        place(cell, new ColorRect(width, CAPTION_HEIGHT, CAPTION_BAR), 0, 0);
        place(cell, new ColorRect(sprite.getWidth(), sprite.getHeight(), CELL), left, CAPTION_HEIGHT);
        place(cell, sprite, left, CAPTION_HEIGHT);
        cell.addChild(caption).setPosition(width / 2, CAPTION_HEIGHT / 2f);
        return cell;
    }

    private static void place(Node parent, Node child, float left, float bottom) {
        child.setAnchorPoint(0, 0);
        parent.addChild(child).setPosition(left, bottom);
    }
}
