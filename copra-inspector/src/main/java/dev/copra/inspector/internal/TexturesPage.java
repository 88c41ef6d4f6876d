package dev.copra.inspector.internal;

import dev.copra.assets.AssetReport;
import dev.copra.graphics.Texture;
import dev.copra.graphics.internal.ManagedTexture;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import dev.copra.ui.Text;
import dev.copra.ui.Widget;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The textures in memory, the largest first, each with its picture and what holds it. */
final class TexturesPage extends ListPage<TexturesPage.Item> {
    private static final float THUMBNAIL = 46;

    private final Subject subject;

    TexturesPage(Subject subject) {
        super("Textures", THUMBNAIL + 8, Line::new, Line::show);
        this.subject = subject;
    }

    @Override
    String collect(List<Item> out) {
        Map<String, List<String>> holders = new HashMap<>();
        for (AssetReport.Resident asset : subject.director().assets().report().assets()) {
            holders.computeIfAbsent(asset.path(), path -> new ArrayList<>()).addAll(asset.holders());
        }
        long total = 0;
        for (ManagedTexture texture : subject.probe().textures()) {
            List<String> held = holders.get(texture.name());
            out.add(new Item(texture, held == null ? "made in code" : "held by " + String.join(", ", held)));
            total += bytesOf(texture);
        }
        out.sort(Comparator.comparingLong((Item item) -> -bytesOf(item.texture()))
                .thenComparing(item -> item.texture().name()));
        return Names.count(out.size(), "texture", "textures") + " · " + Names.bytes(total);
    }

    /** Chooses the next sprite that shows the texture, so that clicking again goes through them all. */
    @Override
    void onClick(Item item) {
        List<Node> users = new ArrayList<>();
        subject.forEachNode(node -> {
            if (node instanceof Sprite sprite && sprite.getFrame().texture() == item.texture()) {
                users.add(sprite);
            }
        });
        subject.select(users.isEmpty() ? null : users.get((users.indexOf(subject.selected()) + 1) % users.size()));
    }

    private static long bytesOf(Texture texture) {
        long plain = 4L * texture.width() * texture.height();
        return texture.isMipmapped() ? plain * 4 / 3 : plain;
    }

    record Item(ManagedTexture texture, String holders) {}

    private static final class Line extends Widget {
        private final Thumbnail thumbnail = addChild(new Thumbnail());
        private final Text name = addChild(Look.line(Text.BODY));
        private final Text size = addChild(Look.line(Look.MUTED));
        private final Text holders = addChild(Look.line(Look.MUTED));

        Line() {
            super(PLAIN);
        }

        void show(Item item) {
            ManagedTexture texture = item.texture();
            thumbnail.show(texture);
            name.setText(texture.name());
            size.setText(texture.width() + " × " + texture.height() + " · " + Names.bytes(bytesOf(texture))
                    + (texture.isMipmapped() ? " · mipmaps" : "")
                    + (texture.deviceHandle() == 0 ? " · not drawn yet" : ""));
            holders.setText(item.holders());
        }

        @Override
        protected void layOut() {
            float left = THUMBNAIL + 8;
            float line = THUMBNAIL / 3;
            place(thumbnail, 0, 4, THUMBNAIL, THUMBNAIL);
            place(name, left, 4 + 2 * line, getWidth() - left, line);
            place(size, left, 4 + line, getWidth() - left, line);
            place(holders, left, 4, getWidth() - left, line);
        }
    }
}
