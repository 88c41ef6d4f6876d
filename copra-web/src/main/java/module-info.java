/** The browser platform. It runs only as compiled by {@code copra build --target web}, which also writes its launcher. */
module dev.copra.web {
    requires dev.copra.gl;
    requires org.teavm.jso;
    requires org.teavm.jso.apis;
}
