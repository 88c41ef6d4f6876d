/** Makes a desktop game a development build. It has no API: the launcher finds it as a service. */
module dev.copra.dev {
    requires dev.copra.desktop;
    requires dev.copra.gl;
    requires dev.copra.inspector;
    requires static dev.copra.tiled;
    requires java.compiler;

    provides dev.copra.desktop.internal.DevelopmentTools with
            dev.copra.dev.internal.Toolbox;
}
