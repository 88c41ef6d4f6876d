package dev.copra.inspector.internal;

import dev.copra.graphics.BlendMode;
import dev.copra.graphics.internal.Batch;
import dev.copra.graphics.internal.DisplayList;
import dev.copra.graphics.internal.DrawWatcher;
import dev.copra.graphics.internal.ManagedTexture;
import dev.copra.graphics.internal.Section;
import dev.copra.graphics.internal.Steps;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Probe;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lists a frame's draw calls, each with the reason that it is not part of the one before. */
final class DrawLog implements DrawWatcher {
    private List<DrawCall> calls = new ArrayList<>();
    private List<DrawCall> latest = List.of();
    private boolean wanted;

    private @Nullable ManagedTexture target;

    /** What the last call drew, or null if it was a section's own or there has been none on this target. */
    private Steps.@Nullable Kind lastKind;

    private BlendMode lastBlend = BlendMode.NORMAL;

    /** The last section to start or end since the last call. */
    private @Nullable Section boundary;

    private boolean boundaryStarts;

    boolean isWanted() {
        return wanted;
    }

    void setWanted(boolean nowWanted) {
        wanted = nowWanted;
    }

    void endFrame() {
        if (wanted || !calls.isEmpty()) {
            latest = calls;
            calls = new ArrayList<>();
        }
    }

    List<DrawCall> latest() {
        return latest;
    }

    @Override
    public void began(@Nullable ManagedTexture newTarget) {
        target = newTarget;
        lastKind = null;
        boundary = null;
    }

    @Override
    public void entered(Section section) {
        boundary = section;
        boundaryStarts = true;
    }

    @Override
    public void left(Section section) {
        boundary = section;
        boundaryStarts = false;
    }

    @Override
    public void drew(DisplayList list, Steps.Kind kind, Batch batch) {
        Section section = boundary;
        String content = amountOf(kind, batch) + " · " + texturesOf(batch);
        if (section != null) {
            add(content, "A " + nameOf(section) + (boundaryStarts ? " starts" : " ends"), ownerOf(section));
        } else if (kind == Steps.Kind.MESH) {
            int group = list.mesh().groupOf(batch.first());
            add(content, reasonFor(kind, batch), owners -> owners.ofMeshGroup(group));
        } else {
            int slot = list.order().firstSlotOf(batch);
            add(content, reasonFor(kind, batch), owners -> owners.ofSlot(slot));
        }
        lastKind = kind;
        lastBlend = batch.blend();
    }

    @Override
    public void drewFor(Section section) {
        if (section instanceof Section.Shaded effect) {
            add(Names.ofFile(effect.shader.name()), "A pass of an effect", ownerOf(section));
        } else if (section instanceof Section.Viewed) {
            add("1 rectangle", "A camera’s background, or its turned viewport", ownerOf(section));
        } else {
            add("1 rectangle", "The shape of a turned clip", ownerOf(section));
        }
        // What comes next is split off by this same section.
        boundary = section;
        boundaryStarts = true;
    }

    private void add(String content, String reason, Function<Probe.Owners, @Nullable Node> cause) {
        // A node that is drawn into a texture may have given its records to another by the end of the frame.
        calls.add(
                target == null
                        ? new DrawCall(calls.size() + 1, null, content, reason, cause)
                        : new DrawCall(calls.size() + 1, target.name(), content, reason, owners -> null));
        boundary = null;
    }

    private String reasonFor(Steps.Kind kind, Batch batch) {
        if (lastKind == null) {
            return target == null ? "The first on the screen" : "The first into a texture";
        } else if (kind != lastKind) {
            return switch (kind) {
                case MESH -> "A canvas follows " + nameOf(lastKind);
                case PARTICLES -> "Particles follow " + nameOf(lastKind);
                default -> "Quads follow " + nameOf(lastKind);
            };
        }
        return switch (batch.split()) {
            case BLEND ->
                batch.blend() == lastBlend
                        ? "A blend mode changes, out of sight"
                        : "Blending changes from " + nameOf(lastBlend) + " to " + nameOf(batch.blend());
            case TEXTURES -> "More than " + Batch.MAX_TEXTURES + " textures";
            case LARGE -> "A large quad is kept from other textures";
            case AFTER_LARGE -> "Another texture follows a large quad";
            case AFTER_LONG_RUN -> "Another texture follows a long run";
            case NEW_RUN -> "A canvas or emitter between drew nothing";
        };
    }

    private static Function<Probe.Owners, @Nullable Node> ownerOf(Section section) {
        return owners -> owners.ofSection(section);
    }

    private static String amountOf(Steps.Kind kind, Batch batch) {
        return switch (kind) {
            case MESH -> Names.count(batch.count() / 3, "triangle", "triangles");
            case PARTICLES -> Names.count(batch.count(), "particle", "particles");
            default -> Names.count(batch.count(), "quad", "quads");
        };
    }

    private static String texturesOf(Batch batch) {
        List<String> names = new ArrayList<>();
        for (int unit = 0; unit < batch.textureCount(); unit++) {
            names.add(Names.ofFile(batch.texture(unit).name()));
        }
        return String.join(", ", names);
    }

    private static String nameOf(Steps.Kind kind) {
        return kind == Steps.Kind.MESH ? "a canvas" : kind == Steps.Kind.PARTICLES ? "particles" : "quads";
    }

    private static String nameOf(BlendMode blend) {
        return blend.name().toLowerCase(Locale.ROOT);
    }

    private static String nameOf(Section section) {
        if (section instanceof Section.Shaded shaded) {
            return shaded.passes > 0 ? "shader effect" : "shading";
        }
        return section instanceof Section.Viewed
                ? "camera’s view"
                : section instanceof Section.Masked ? "mask" : "clip";
    }
}
