package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.*;
import static dev.copra.samples.art.Shapes.*;

import java.awt.Color;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.zip.GZIPOutputStream;

/** A whirl of petals, in Particle Designer's format with the picture embedded. */
final class Petals {
    private static final String SETTINGS = """
            emitterType 0
            maxParticles 150
            duration -1
            particleLifespan 2.4
            particleLifespanVariance 0.4
            angle 90
            angleVariance 180
            speed 130
            speedVariance 30
            radialAcceleration -90
            tangentialAcceleration 70
            startParticleSize 10
            finishParticleSize 48
            finishParticleSizeVariance 12
            rotationStartVariance 180
            rotationEndVariance 360
            startColorRed 1
            startColorGreen 0.9
            startColorBlue 0.6
            startColorAlpha 1
            finishColorRed 1
            finishColorGreen 0.3
            finishColorBlue 0.6
            finishColorVarianceBlue 0.3
            finishColorAlpha 0
            blendFuncSource 770
            blendFuncDestination 771
            """;

    private Petals() {}

    static void save(Path file) throws IOException {
        var plist = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\">\n<dict>\n");
        SETTINGS.lines().forEach(line -> plist.append("\t<key>" + line.replace(" ", "</key><real>") + "</real>\n"));
        plist.append("\t<key>textureImageData</key><string>" + picture() + "</string>\n</dict>\n</plist>\n");
        Files.writeString(file, plist);
    }

    private static String picture() throws IOException {
        Picture p = new Picture(32, 32);
        p.fill(
                path("M 16 30 C 2 20 6 4 13 2 L 16 7 L 19 2 C 26 4 30 20 16 30 Z"),
                down(2, 30, Color.WHITE, rgb(0xD8D0D8)));
        var bytes = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(bytes)) {
            p.write(gzip);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }
}
