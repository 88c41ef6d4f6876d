package dev.copra.cli.android;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.cli.Host;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SigningKeyTest {
    private static final PrintWriter NOWHERE = new PrintWriter(new StringWriter());

    @TempDir
    static Path home;

    private static SigningKey debug;

    @TempDir
    Path folder;

    @BeforeAll
    static void makeTheDebugKey() throws Exception {
        debug = SigningKey.debug(machine(Map.of()), NOWHERE);
    }

    @Test
    void theDebugKeyIsMadeOnceAndKept() throws Exception {
        assertThat(SigningKey.debug(machine(Map.of()), NOWHERE).certificates).isEqualTo(debug.certificates);
        assertThat(home.resolve(".android").toFile().list()).containsExactly("debug.keystore");
    }

    @Test
    void aDamagedDebugKeystoreIsLeftAlone() throws Exception {
        Path file = Files.writeString(folder.resolve("debug.keystore"), "not a keystore");

        assertThatThrownBy(() -> SigningKey.debug(machine(Map.of("ANDROID_USER_HOME", folder.toString())), NOWHERE))
                .hasMessageContainingAll(file.toString(), "damaged", "Move it away");
        assertThat(file).hasContent("not a keystore");
    }

    @Test
    void theOnlyKeyNeedsNoAlias() throws Exception {
        Path file = keystore("PKCS12", "s3cret $tore", "upload");

        SigningKey key = SigningKey.from(file, null, machine(Map.of(SigningKey.STORE_PASSWORD, "s3cret $tore")));

        assertThat(key.secret).isEqualTo(debug.secret);
    }

    @Test
    void aKeyMayHaveItsOwnPassword() throws Exception {
        Path file = keystore("JKS", "other", "upload");

        assertThatThrownBy(() -> SigningKey.from(file, null, passwords("s3cret $tore", "wrong")))
                .hasMessageContaining(SigningKey.KEY_PASSWORD);
        assertThat(SigningKey.from(file, null, passwords("s3cret $tore", "other")).secret)
                .isEqualTo(debug.secret);
    }

    @Test
    void mistakesAreNamedButPasswordsAreNot() throws Exception {
        Path file = keystore("PKCS12", "s3cret $tore", "upload", "old");
        Machine right = passwords("s3cret $tore", "");

        assertThatThrownBy(() -> SigningKey.from(file, null, passwords("hunter2", "")))
                .hasMessageContaining("the password is wrong")
                .hasMessageNotContaining("hunter2");
        assertThatThrownBy(() -> SigningKey.from(file, null, right)).hasMessageContaining("--key-alias: old, upload");
        assertThatThrownBy(() -> SigningKey.from(file, "new", right)).hasMessageContaining("no key called \"new\"");
        assertThatThrownBy(() -> SigningKey.from(folder.resolve("gone"), null, right))
                .hasMessageContaining("is missing");
        assertThat(SigningKey.from(file, "Upload", right).certificates).isEqualTo(debug.certificates);
    }

    private Path keystore(String type, String keyPassword, String... aliases) throws Exception {
        KeyStore store = KeyStore.getInstance(type);
        store.load(null, null);
        for (String alias : aliases) {
            store.setKeyEntry(
                    alias, debug.secret, keyPassword.toCharArray(), debug.certificates.toArray(Certificate[]::new));
        }
        Path file = folder.resolve("my keys");
        try (OutputStream out = Files.newOutputStream(file)) {
            store.store(out, "s3cret $tore".toCharArray());
        }
        return file;
    }

    private static Machine passwords(String store, String key) {
        return machine(Map.of(SigningKey.STORE_PASSWORD, store, SigningKey.KEY_PASSWORD, key));
    }

    private static Machine machine(Map<String, String> variables) {
        return new Machine(Host.current(), variables, home);
    }
}
