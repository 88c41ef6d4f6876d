package dev.copra.particles.internal;

import dev.copra.assets.AssetFile;
import dev.copra.assets.AssetType;
import dev.copra.assets.Compression;
import dev.copra.assets.DataValue;
import dev.copra.graphics.Texture;
import dev.copra.graphics.internal.TextureTypes;
import dev.copra.math.Color;
import dev.copra.particles.ParticleBuilder;
import dev.copra.particles.ParticleEffect;
import java.io.IOException;

/**
 * Reads a Particle Designer property list as Cocos2d-x does, where a missing number is 0. The file's angles run
 * anticlockwise from the right, and are turned here into the engine's.
 */
public final class DesignerFile {
    /** For a duration it means for ever, and for an end size or radius the same as at the start. */
    private static final float UNSET = -1;

    private final AssetFile file;
    private final DataValue root;
    private final ParticleBuilder effect = ParticleEffect.builder();
    private final DesignerBlend blend;
    private final AssetType<Texture> pictureType;
    private String picturePath = "";
    private byte[] embeddedPicture = new byte[0];

    private DesignerFile(AssetFile file) {
        this.file = file;
        root = file.plist();
        if (root.find("maxParticles") == null) {
            throw root.error(
                    "it has no maxParticles, so it is not a particle effect. Export one for Cocos2d as a plist.");
        }
        blend = DesignerBlend.ofFile(root, (channel("startColorAlpha") + channel("finishColorAlpha")) / 510f);
        pictureType = blend.keepsPixels()
                ? Texture.TYPE
                : TextureTypes.edited(false, blend::workInto).withKey(blend);
        readTiming();
        readMotion();
        readLook();
        findPicture();
    }

    public static AssetType<ParticleEffect> type() {
        return AssetType.of("a particle effect", DesignerFile::new, (file, parsed) -> parsed.build(file));
    }

    private void readTiming() {
        float duration = number("duration");
        effect.maxParticles((int) number("maxParticles"))
                .duration(duration < 0 ? Float.POSITIVE_INFINITY : duration)
                .life(Math.max(0, number("particleLifespan")), number("particleLifespanVariance"));
    }

    private void readMotion() {
        int mode = root.getInt("emitterType", 0);
        float flip = number("yCoordFlipped") < 0 ? -1 : 1;
        if (mode == 0) {
            // Flipped, every step that a particle takes is reversed, along both axes.
            effect.area(
                            2 * Math.abs(length("sourcePositionVariancex")),
                            2 * Math.abs(length("sourcePositionVariancey")))
                    .direction(90 - number("angle"), number("angleVariance"))
                    .speed(flip * length("speed"), length("speedVariance"))
                    .gravity(flip * length("gravityx"), flip * length("gravityy"))
                    .radialAcceleration(flip * length("radialAcceleration"), length("radialAccelVariance"))
                    .tangentialAcceleration(
                            -flip * length("tangentialAcceleration"), length("tangentialAccelVariance"));
        } else if (mode == 1) {
            // A particle starts opposite its angle.
            effect.direction(90 - flip * (number("angle") + 180), number("angleVariance"))
                    .startRadius(length("maxRadius"), length("maxRadiusVariance"))
                    .orbit(-flip * number("rotatePerSecond"), number("rotatePerSecondVariance"));
            if (number("minRadius") != UNSET) {
                effect.endRadius(length("minRadius"), length("minRadiusVariance"));
            }
        } else {
            throw root.get("emitterType").error(mode + " is not a kind of emitter. Use 0 for gravity or 1 for radius.");
        }
        readRotation(mode == 0 && root.getBoolean("rotationIsDir", false));
    }

    private void readRotation(boolean facesDirection) {
        float start = number("rotationStart");
        float end = number("rotationEnd");
        if (facesDirection) {
            // It is the picture's right side that leads.
            effect.faceDirection(true)
                    .startRotation(-90, 0)
                    .endRotation(end - start - 90, number("rotationEndVariance"));
        } else {
            effect.startRotation(start, number("rotationStartVariance"))
                    .endRotation(end, number("rotationEndVariance"));
        }
    }

    private void readLook() {
        effect.blendMode(blend.mode())
                .startSize(length("startParticleSize"), length("startParticleSizeVariance"))
                .startColor(color("startColor"), variance("startColorVariance"))
                .endColor(color("finishColor"), variance("finishColorVariance"));
        if (number("finishParticleSize") != UNSET) {
            effect.endSize(length("finishParticleSize"), length("finishParticleSizeVariance"));
        }
    }

    /** A file by the name comes first, so that a game can replace the picture that is embedded. */
    private void findPicture() {
        DataValue data = root.find("textureImageData");
        String reference = whereItIs(root.getString("textureFileName", "").trim());
        byte[] embedded = data == null ? new byte[0] : data.asBytes();
        if (!reference.isEmpty() && (embedded.length == 0 || file.exists(reference))) {
            picturePath = reference;
            file.prefetch(reference, pictureType);
        } else {
            embeddedPicture = Compression.isZlib(embedded) ? inflate(embedded) : embedded;
        }
    }

    /** Cocos2d-x takes zlib as well as the gzip that most editors write, which the picture's reader unpacks. */
    private byte[] inflate(byte[] packed) {
        try {
            return Compression.inflate(packed, Integer.MAX_VALUE);
        } catch (IOException e) {
            throw file.error("in the picture that it embeds, " + e.getMessage());
        }
    }

    /** Cocos2d-x ignores the folder in a picture's name, so files often have one that is out of date. */
    private String whereItIs(String reference) {
        String name = reference.substring(Math.max(reference.lastIndexOf('/'), reference.lastIndexOf('\\')) + 1);
        return !name.isEmpty() && !file.exists(reference) && file.exists(name) ? name : reference;
    }

    private ParticleEffect build(AssetFile built) {
        if (!picturePath.isEmpty()) {
            effect.frame(built.load(picturePath, pictureType).frame());
        } else if (embeddedPicture.length > 0) {
            effect.frame(TextureTypes.embedded(built, embeddedPicture, blend::workInto)
                    .frame());
        }
        return effect.aspect(1).build();
    }

    private Color color(String prefix) {
        int alpha = blend.usesAlpha() ? channel(prefix + "Alpha") : 255;
        return new Color(channel(prefix + "Red"), channel(prefix + "Green"), channel(prefix + "Blue"), alpha);
    }

    private Color variance(String prefix) {
        int alpha = blend.usesAlpha() ? swing(prefix + "Alpha") : 0;
        return new Color(swing(prefix + "Red"), swing(prefix + "Green"), swing(prefix + "Blue"), alpha);
    }

    private int channel(String key) {
        return number(key) < 0 ? 0 : swing(key);
    }

    private int swing(String key) {
        return Math.round(255 * Math.min(1, Math.abs(number(key))));
    }

    private float length(String key) {
        return number(key) / file.scale();
    }

    private float number(String key) {
        return root.getFloat(key, 0);
    }
}
