/** Runs a game on Linux, Windows and macOS. */
@SuppressWarnings("module") // The modules named after "to" are built later.
module dev.copra.desktop {
    requires transitive dev.copra.core;
    requires dev.copra.gl;
    requires jdk.charsets; // GBK and the like, which a linked runtime would otherwise lack.
    requires jlayer;
    requires net.sf.jasperreports.fonts;
    requires org.lwjgl.egl;
    requires org.lwjgl.freetype;
    requires org.lwjgl.harfbuzz;
    requires org.lwjgl.openal;
    requires org.lwjgl.opengl;
    requires org.lwjgl.sdl;
    requires org.lwjgl.stb;

    exports dev.copra.desktop;
    exports dev.copra.desktop.internal to
            dev.copra.dev,
            dev.copra.testkit;
    exports dev.copra.desktop.internal.services to
            dev.copra.dev,
            dev.copra.testkit;

    uses dev.copra.desktop.internal.DevelopmentTools;
}
