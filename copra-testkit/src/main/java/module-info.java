/** For games' own tests. */
module dev.copra.testkit {
    requires transitive dev.copra.core;
    requires transitive org.junit.jupiter.api;
    requires dev.copra.desktop;
    requires dev.copra.gl;
    requires java.desktop;
    requires jdk.management;

    exports dev.copra.testkit;

    // JUnit makes the extension, which is not public.
    opens dev.copra.testkit to
            org.junit.platform.commons;
}
