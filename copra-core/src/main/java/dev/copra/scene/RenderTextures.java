package dev.copra.scene;

import java.util.ArrayList;
import java.util.List;

/** A game's render textures, which need to hear of frames and of lost contexts. */
final class RenderTextures {
    private final List<RenderTexture> open = new ArrayList<>();

    void add(RenderTexture texture) {
        open.add(texture);
    }

    void beginFrame() {
        for (int i = open.size() - 1; i >= 0; i--) {
            if (open.get(i).isReleased()) {
                open.remove(i);
            }
        }
        for (int i = 0; i < open.size(); i++) {
            open.get(i).beginFrame();
        }
    }

    void disconnectListeners() {
        for (RenderTexture texture : open) {
            texture.disconnectListeners();
        }
    }

    void contextRecreated() {
        for (RenderTexture texture : open) {
            texture.contextRecreated();
        }
    }
}
