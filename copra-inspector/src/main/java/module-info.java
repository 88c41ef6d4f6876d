/** The inspector of development builds. Games do not use it directly. */
@SuppressWarnings("module") // The module named after "to" is built later.
module dev.copra.inspector {
    requires transitive dev.copra.gl;
    requires dev.copra.ui;

    exports dev.copra.inspector.internal to
            dev.copra.dev;
}
