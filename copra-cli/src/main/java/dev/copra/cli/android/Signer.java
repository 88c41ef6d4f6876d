package dev.copra.cli.android;

import dev.copra.cli.CommandException;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.cert.CertPath;
import java.security.cert.CertificateFactory;
import java.util.List;
import java.util.zip.ZipFile;
import jdk.security.jarsigner.JarSigner;
import jdk.security.jarsigner.JarSignerException;
import org.jspecify.annotations.Nullable;

/** Signs in this process, which the key therefore never leaves. */
final class Signer {
    private static final String NAME = "CERT";

    private Signer() {}

    /** Aligns and signs an APK. It calls apksig by reflection, because where that lies is known only at run time. */
    static void signApk(Path apksig, SigningKey key, Path unsigned, Path signed) throws IOException {
        URL[] jar = {apksig.toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(jar, ClassLoader.getPlatformClassLoader())) {
            Object identity = loader.loadClass("com.android.apksig.ApkSigner$SignerConfig$Builder")
                    .getConstructor(String.class, PrivateKey.class, List.class)
                    .newInstance(NAME, key.secret, key.certificates);
            Class<?> type = loader.loadClass("com.android.apksig.ApkSigner$Builder");
            Object builder = type.getConstructor(List.class).newInstance(List.of(call(identity, "build")));
            type.getMethod("setInputApk", File.class).invoke(builder, unsigned.toFile());
            type.getMethod("setOutputApk", File.class).invoke(builder, signed.toFile());
            type.getMethod("setAlignmentPreserved", boolean.class).invoke(builder, false);
            // Only Android 6 and older need the first scheme.
            type.getMethod("setV1SigningEnabled", boolean.class).invoke(builder, false);
            call(call(builder, "build"), "sign");
        } catch (InvocationTargetException e) {
            throw failure("APK", e.getCause(), e);
        } catch (ReflectiveOperationException e) {
            throw new CommandException(
                    apksig + " is not a version of apksig that Copra can use (" + e
                            + "). Install newer build tools, or remove these.",
                    e);
        }
    }

    /** An app bundle is signed as a jar is. */
    static void signBundle(SigningKey key, Path unsigned, Path signed) throws IOException {
        try (ZipFile in = new ZipFile(unsigned.toFile());
                OutputStream out = Files.newOutputStream(signed)) {
            CertPath certificates = CertificateFactory.getInstance("X.509").generateCertPath(key.certificates);
            new JarSigner.Builder(key.secret, certificates)
                    .signerName(NAME)
                    .build()
                    .sign(in, out);
        } catch (GeneralSecurityException | JarSignerException e) {
            throw failure("app bundle", e, e);
        }
    }

    private static Object call(Object target, String method) throws ReflectiveOperationException {
        return target.getClass().getMethod(method).invoke(target);
    }

    private static CommandException failure(String what, @Nullable Throwable reason, Exception cause) {
        return new CommandException(
                "The " + what + " could not be signed (" + reason + "). Use an RSA key of 2048 bits or more.", cause);
    }
}
