package dev.copra.cli.android;

import dev.copra.cli.CommandException;
import java.io.Console;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.UnrecoverableKeyException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A key to sign with. Keystores are opened in this process, so that no password is ever on a command line. */
final class SigningKey {
    static final String STORE_PASSWORD = "COPRA_KEYSTORE_PASSWORD";
    static final String KEY_PASSWORD = "COPRA_KEY_PASSWORD";
    static final List<String> PASSWORD_VARIABLES = List.of(STORE_PASSWORD, KEY_PASSWORD);

    // Android's own tools use the same file, alias and password, so either can update what the other installed.
    private static final String DEBUG_ALIAS = "androiddebugkey";
    private static final String DEBUG_PASSWORD = "android";

    final PrivateKey secret;
    final List<X509Certificate> certificates;

    private SigningKey(PrivateKey secret, List<X509Certificate> certificates) {
        this.secret = secret;
        this.certificates = certificates;
    }

    /** Returns this user's debug key, which the first call makes. */
    static SigningKey debug(Machine machine, PrintWriter progress) throws IOException, InterruptedException {
        Path folder = machine.variable("ANDROID_USER_HOME")
                .map(Path::of)
                .orElse(machine.home().resolve(".android"));
        Path file = folder.resolve("debug.keystore");
        if (!Files.exists(file)) {
            progress.println("Making a debug key in " + file + "...");
            makeDebugKeystore(machine, folder, file);
        }
        String remedy = "Move it away, and the next build makes a new one.";
        KeyStore store = open(file, DEBUG_PASSWORD.toCharArray(), remedy);
        return read(store, file, DEBUG_ALIAS, DEBUG_PASSWORD.toCharArray(), DEBUG_PASSWORD::toCharArray);
    }

    /** Returns a key of the user's. With no alias, the keystore must hold just one. */
    static SigningKey from(Path file, @Nullable String alias, Machine machine) {
        if (!Files.isRegularFile(file)) {
            throw new CommandException("The keystore " + file + " is missing. Check the path after --keystore.");
        }
        char[] password = password(machine, STORE_PASSWORD, "the keystore " + file);
        KeyStore store = open(file, password, "Check the file, and " + STORE_PASSWORD + " if it is set.");
        return read(store, file, alias, password, () -> password(machine, KEY_PASSWORD, "the key in " + file));
    }

    private static char[] password(Machine machine, String variable, String owner) {
        return machine.variable(variable)
                .map(String::toCharArray)
                .or(() -> Optional.ofNullable(System.console()).flatMap(console -> ask(console, owner)))
                .orElseThrow(() -> new CommandException("The password of " + owner + " is needed. Set " + variable
                        + ", or run this in a terminal to be asked for it."));
    }

    private static Optional<char[]> ask(Console console, String owner) {
        return Optional.ofNullable(console.readPassword("Password of %s: ", owner));
    }

    private static KeyStore open(Path file, char[] password, String remedy) {
        try {
            return KeyStore.getInstance(file.toFile(), password);
        } catch (IOException | GeneralSecurityException e) {
            String fault = e.getCause() instanceof UnrecoverableKeyException
                    ? "the password is wrong"
                    : "it is damaged, or is not in PKCS12 or JKS format";
            throw new CommandException("The keystore " + file + " cannot be opened: " + fault + ". " + remedy, e);
        }
    }

    private static SigningKey read(
            KeyStore store, Path file, @Nullable String wanted, char[] storePassword, Supplier<char[]> keyPassword) {
        try {
            String alias = chooseAlias(store, file, wanted);
            PrivateKey secret;
            try {
                secret = (PrivateKey) store.getKey(alias, storePassword);
            } catch (UnrecoverableKeyException hasItsOwnPassword) {
                secret = (PrivateKey) store.getKey(alias, keyPassword.get());
            }
            return new SigningKey(
                    secret,
                    Stream.of(store.getCertificateChain(alias))
                            .map(X509Certificate.class::cast)
                            .toList());
        } catch (GeneralSecurityException e) {
            throw new CommandException(
                    "The key in " + file + " cannot be read (" + e.getMessage() + "). Check " + KEY_PASSWORD + ".", e);
        }
    }

    private static String chooseAlias(KeyStore store, Path file, @Nullable String wanted)
            throws GeneralSecurityException {
        List<String> keys = new ArrayList<>();
        for (String alias : Collections.list(store.aliases())) {
            if (store.entryInstanceOf(alias, KeyStore.PrivateKeyEntry.class)) {
                keys.add(alias);
            }
        }
        if (keys.isEmpty()) {
            throw new CommandException(
                    "The keystore " + file + " holds no private key. Add one with keytool -genkeypair.");
        }
        Collections.sort(keys);
        List<String> matching = keys.stream()
                .filter(key -> wanted == null || key.equalsIgnoreCase(wanted))
                .toList();
        if (matching.size() != 1) {
            String fault = wanted == null ? "several keys" : "no key called \"" + wanted + "\"";
            throw new CommandException("The keystore " + file + " holds " + fault + ". Name one with --key-alias: "
                    + String.join(", ", keys) + ".");
        }
        return matching.get(0);
    }

    /** Made aside and then moved, so that a build that is stopped, or races another, leaves one whole keystore. */
    private static void makeDebugKeystore(Machine machine, Path folder, Path file)
            throws IOException, InterruptedException {
        Path aside = Files.createTempDirectory(Files.createDirectories(folder), "copra");
        Path draft = aside.resolve("draft");
        try {
            List<Object> command = new ArrayList<>(List.of(machine.jdkProgram("keytool"), "-genkeypair"));
            command.addAll(List.of("-keystore", draft, "-storetype", "PKCS12", "-storepass:env", STORE_PASSWORD));
            command.addAll(List.of("-alias", DEBUG_ALIAS, "-dname", "CN=Android Debug,O=Android,C=US"));
            command.addAll(List.of("-keyalg", "RSA", "-keysize", "2048", "-validity", "10950"));
            machine.run("keytool could not make a debug key.", command, Map.of(STORE_PASSWORD, DEBUG_PASSWORD));
            Files.move(draft, file);
        } catch (FileAlreadyExistsException anotherBuildWon) {
            // Its key serves as well.
        } finally {
            Files.deleteIfExists(draft);
            Files.delete(aside);
        }
    }
}
