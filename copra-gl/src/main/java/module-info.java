/** The renderer. Games do not use it directly. */
@SuppressWarnings("module") // The modules named after "to" are built later.
module dev.copra.gl {
    requires transitive dev.copra.core;

    exports dev.copra.gl.internal to
            dev.copra.inspector,
            dev.copra.dev,
            dev.copra.web,
            dev.copra.desktop,
            dev.copra.testkit;
}
