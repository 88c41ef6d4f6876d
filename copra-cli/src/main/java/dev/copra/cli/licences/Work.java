package dev.copra.cli.licences;

import java.util.List;

/**
 * Something that the engine puts into built games.
 *
 * @param artifacts a regular expression for the ids of the artifacts that bring it
 * @param remark what its licence wants said, beyond its text
 * @param texts resources beside this class, without their {@code .txt}
 */
public record Work(String name, String licence, String artifacts, String remark, List<String> texts) {
    private static final String MIT = "MIT";
    private static final String BSD = "BSD 3-Clause";
    private static final String LGPL = "GNU LGPL 2.0 or later";
    private static final String APACHE = "Apache 2.0";

    private static final String COPRA = "copra-(core|gl|desktop|android|web|ui|tiled|physics|inspector|dev|testkit)";
    private static final String REPLACING = """
            This game uses it unchanged. You may change it, run the game with your version,
            and reverse-engineer the game as far as debugging such a change requires.
            """;

    /** The native libraries hold other works, which no pom names. Look through them again when LWJGL is upgraded. */
    public static final List<Work> ALL = List.of(
            of("Copra", MIT, COPRA, "copra"),
            of("Unicode data", "Unicode 3.0", "copra-core|teavm-classlib", "unicode"),
            of("DejaVu Sans", "Bitstream Vera and Arev", Notices.FONTS, "dejavu"),
            of("JSpecify", APACHE, "jspecify", "apache-2.0"),
            of("dyn4j", BSD, "dyn4j", "dyn4j"),
            of("LWJGL", BSD, "lwjgl(-(sdl|opengl|egl|openal|stb|freetype|harfbuzz))?", "lwjgl"),
            of("libffi", MIT, "lwjgl", "libffi"),
            of("liburing", MIT, "lwjgl", "liburing"),
            of("Khronos headers", "MIT style", "lwjgl-(opengl|egl)", "khronos"),
            of("SDL", "zlib", "lwjgl-sdl", "sdl"),
            of("HIDAPI", "HIDAPI's own", "lwjgl-sdl", "hidapi"),
            of("yuv2rgb", BSD, "lwjgl-sdl", "yuv2rgb"),
            of("fdlibm", "SunPro", "lwjgl-sdl", "fdlibm"),
            of("stb", MIT, "lwjgl-stb", "stb"),
            of("FreeType", "FreeType Licence", "lwjgl-freetype", "freetype")
                    .saying(
                            "This software is based in part on the work of the FreeType Team (https://freetype.org).\n"),
            of("HarfBuzz", "Old MIT", "lwjgl-(freetype|harfbuzz)", "harfbuzz"),
            of("libpng", "libpng 2", "lwjgl-freetype", "libpng"),
            of("zlib", "zlib", "lwjgl-freetype", "zlib"),
            of("OpenAL Soft", LGPL, "lwjgl-openal", "lgpl-2.0").saying("""
                    Copyright the OpenAL team, Chris Robinson and others.
                    Source: https://github.com/kcat/openal-soft, as built for LWJGL from
                    https://github.com/LWJGL-CI/openal-soft.
                    """ + REPLACING + """
                    It is the file libopenal.so, libopenal.dylib or OpenAL.dll. Replace that in the
                    game's natives folder, or give Java -Dorg.lwjgl.openal.libname=YOUR_FILE.
                    """),
            of("{fmt}", MIT, "lwjgl-openal", "fmt"),
            of("Guidelines Support Library", MIT, "lwjgl-openal", "gsl"),
            of("bs2b", MIT, "lwjgl-openal", "bs2b"),
            of("PFFFT", "FFTPACK", "lwjgl-openal", "pffft"),
            of("JLayer", LGPL, "jlayer", "lgpl-2.0").saying("""
                    Copyright 2004 JavaZOOM, and 1993, 1994 Tobias Bading.
                    Source: the sources jar of the Maven artifact javazoom:jlayer:1.0.1.
                    """ + REPLACING + """
                    Replace the game's file jlayer-1.0.1.jar, or the folder javazoom in its one jar.
                    """),
            of("Java runtime", "GNU GPL 2.0 with the Classpath Exception", Notices.JAVA_RUNTIME)
                    .saying("""
                            The launcher and the runtime come from a JDK. Its version is in the runtime's
                            file named release, and its own licences, which are the ones that apply, are in
                            the runtime's folder named legal. OpenJDK's source is at https://openjdk.org.
                            """),
            of("TeaVM", APACHE, "teavm-.*", "teavm", "apache-2.0"),
            of("Joda-Time", APACHE, "teavm-classlib|joda-time", "apache-2.0"),
            of("ThreeTen", BSD, "teavm-classlib", "threeten"),
            of("JZlib", BSD, "teavm-classlib|jzlib", "jzlib"),
            of("R8's backported methods", BSD, Notices.DEXER, "r8"));

    /** Returns the works that an artifact brings, which are none if the engine does not use it. */
    public static List<Work> in(String artifact) {
        return ALL.stream().filter(work -> work.comesWith(artifact)).toList();
    }

    boolean comesWith(String artifact) {
        return artifact.matches(artifacts);
    }

    private static Work of(String name, String licence, String artifacts, String... texts) {
        return new Work(name, licence, artifacts, "", List.of(texts));
    }

    private Work saying(String words) {
        return new Work(name, licence, artifacts, words, texts);
    }
}
