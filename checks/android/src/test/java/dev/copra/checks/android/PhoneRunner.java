package dev.copra.checks.android;

import java.util.Properties;
import org.junit.runners.model.FrameworkMethod;
import org.junit.runners.model.InitializationError;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.internal.bytecode.InstrumentationConfiguration;

/** Runs tests in a simulated Android on which the flyer's real APK is installed. */
public final class PhoneRunner extends RobolectricTestRunner {
    public PhoneRunner(Class<?> test) throws InitializationError {
        super(test);
    }

    @Override
    protected Properties getBuildSystemApiProperties() {
        Properties app = new Properties();
        app.setProperty("android_resource_apk", FlyerPackage.apk().toString());
        app.setProperty(
                "android_merged_manifest",
                FlyerPackage.WORK.resolve("resources/AndroidManifest.xml").toString());
        return app;
    }

    @Override
    protected InstrumentationConfiguration createClassLoaderConfig(FrameworkMethod method) {
        // A native library can be loaded only once, so every version of Android shares one LWJGL.
        return new WithEgl(new InstrumentationConfiguration.Builder(super.createClassLoaderConfig(method))
                .doNotAcquirePackage("org.lwjgl.")
                .doNotAcquirePackage("org.assertj.")
                .doNotAcquireClass(Mesa.class)
                .doNotAcquireClass(FlyerPackage.class));
    }

    /** Robolectric leaves all of javax to the JDK. Android's EGL is there, and has to be loaded here to be shadowed. */
    private static final class WithEgl extends InstrumentationConfiguration {
        WithEgl(Builder rules) {
            super(
                    rules.classNameTranslations,
                    rules.interceptedMethods,
                    rules.instrumentedPackages,
                    rules.instrumentedClasses,
                    rules.classesToNotAcquire,
                    rules.packagesToNotAcquire,
                    rules.classesToNotInstrument,
                    rules.packagesToNotInstrument,
                    rules.classesToNotInstrumentRegex);
        }

        @Override
        public boolean shouldAcquire(String name) {
            return name.startsWith("javax.microedition.") || super.shouldAcquire(name);
        }
    }
}
