package dev.copra.particles;

import dev.copra.graphics.BlendMode;
import dev.copra.math.Color;
import dev.copra.math.internal.Require;

/**
 * Ready-made effects that need no art, sized for a screen some 500 units high. Scale the emitter to suit, or change one
 * through {@link ParticleEffect#toBuilder}.
 */
public final class ParticlePresets {
    private static final Color ANY_HUE = new Color(127, 127, 127, 0);
    private static final Color PALE = Color.rgb(0xC0C0C0);

    private ParticlePresets() {}

    public static ParticleEffect fire() {
        return glowing(170)
                .life(1.1f, 0.4f)
                .area(34, 10)
                .direction(0, 12)
                .speed(70, 25)
                .gravity(0, 90)
                .startSize(62, 14)
                .endSize(10, 6)
                .startColor(new Color(255, 100, 24, 84))
                .endColor(new Color(220, 30, 10, 0))
                .build();
    }

    public static ParticleEffect smoke() {
        return ParticleEffect.builder()
                .maxParticles(90)
                .life(3, 0.8f)
                .area(14, 4)
                .direction(0, 10)
                .speed(60, 14)
                .gravity(8, 0)
                .startSize(30, 8)
                .endSize(130, 30)
                .startColor(new Color(175, 175, 185, 110), new Color(0, 0, 0, 30))
                .build();
    }

    /** A ball of light that stays where it is. */
    public static ParticleEffect sun() {
        return glowing(200)
                .life(1, 0.4f)
                .direction(0, 180)
                .speed(36, 14)
                .startSize(70, 20)
                .endSize(40, 10)
                .startColor(new Color(255, 110, 30, 56))
                .build();
    }

    /** A blue head that leaves a tail when its emitter moves. */
    public static ParticleEffect comet() {
        return glowing(240)
                .life(0.9f, 0.3f)
                .direction(0, 180)
                .speed(14, 10)
                .startSize(46, 8)
                .endSize(6, 4)
                .startColor(new Color(44, 120, 255, 84))
                .endColor(new Color(150, 60, 255, 0))
                .build();
    }

    /** Stars that wind inwards, in the radius mode. */
    public static ParticleEffect galaxy() {
        return glowing(500)
                .life(3, 0.6f)
                .headStart(3)
                .direction(0, 180)
                .startRadius(90, 25)
                .endRadius(0, 4)
                .orbit(110, 30)
                .startSize(6, 4)
                .endSize(24, 10)
                .startColor(new Color(90, 130, 255, 255), new Color(60, 40, 0, 0))
                .endColor(new Color(255, 120, 200, 40))
                .build();
    }

    public static ParticleEffect sparkles() {
        return glowing(40)
                .shape(ParticleShape.SPARKLE)
                .life(1, 0.4f)
                .area(100, 100)
                .speed(14, 8)
                .startSize(34, 14)
                .endSize(0, 0)
                .endRotation(0, 90)
                .startColor(Color.rgb(0xFFE08A))
                .endColor(Color.WHITE)
                .build();
    }

    public static ParticleEffect fountain() {
        return ParticleEffect.builder()
                .maxParticles(400)
                .shape(ParticleShape.DISC)
                .life(1.7f, 0.2f)
                .direction(0, 9)
                .speed(330, 40)
                .gravity(0, -400)
                .startSize(7, 3)
                .startColor(new Color(190, 230, 255, 230))
                .endColor(new Color(60, 140, 255, 40))
                .build();
    }

    /** Snow that is already falling, over this width, from an emitter this far above the ground. */
    public static ParticleEffect snow(float width, float height) {
        return falling(width, height, 45, 1200)
                .direction(180, 14)
                .speed(60, 15)
                .startSize(11, 7)
                .endColor(Color.WHITE.withAlpha(150))
                .build();
    }

    /** Rain that is already falling, over this width, from an emitter this far above the ground. */
    public static ParticleEffect rain(float width, float height) {
        Color water = new Color(170, 205, 255, 170);
        return falling(width, height, 560, 1300)
                .direction(186, 1)
                .speed(700, 130)
                .faceDirection(true)
                .aspect(10)
                .startSize(3.5f, 1)
                .startColor(water)
                .endColor(water)
                .build();
    }

    /** One burst of flame. */
    public static ParticleEffect explosion() {
        return glowing(160)
                .burst(160)
                .life(0.7f, 0.3f)
                .direction(0, 180)
                .speed(170, 150)
                .radialAcceleration(-140, 40)
                .startSize(58, 24)
                .endSize(14, 8)
                .startColor(new Color(255, 170, 60, 255))
                .endColor(new Color(230, 30, 10, 0))
                .build();
    }

    /** One burst of coloured sparks, which sink as they fade. */
    public static ParticleEffect firework() {
        return glowing(260)
                .burst(260)
                .life(1.4f, 0.4f)
                .direction(0, 180)
                .speed(150, 70)
                .radialAcceleration(-70, 0)
                .gravity(0, -60)
                .startSize(16, 5)
                .endSize(6, 2)
                .startColor(PALE, ANY_HUE)
                .build();
    }

    /** One burst of paper, thrown upwards. */
    public static ParticleEffect confetti() {
        return ParticleEffect.builder()
                .burst(140)
                .shape(ParticleShape.SQUARE)
                .aspect(1.7f)
                .life(2, 0.5f)
                .direction(0, 32)
                .speed(330, 140)
                .gravity(0, -380)
                .startSize(8, 2)
                .startRotation(0, 180)
                .endRotation(0, 900)
                .startColor(PALE, ANY_HUE)
                .build();
    }

    private static ParticleBuilder glowing(int maxParticles) {
        return ParticleEffect.builder().maxParticles(maxParticles).blendMode(BlendMode.ADD);
    }

    private static ParticleBuilder falling(float width, float height, float slowestSpeed, float areaEach) {
        float seconds = Require.positive(height, "height") / slowestSpeed;
        return ParticleEffect.builder()
                .area(width, 0)
                .maxParticles((int) Math.max(1, Math.min(100_000, width * height / areaEach)))
                .life(seconds, 0)
                .headStart(Math.min(seconds, 600));
    }
}
