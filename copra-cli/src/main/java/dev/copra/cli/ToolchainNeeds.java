package dev.copra.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What every target needs: a JDK and Maven. */
final class ToolchainNeeds {
    private static final Pattern MAVEN_VERSION = Pattern.compile("Apache Maven ((\\d{1,4})\\.(\\d{1,4})[\\w.-]*)");

    private ToolchainNeeds() {}

    static List<Finding> examine(Computer computer) throws InterruptedException {
        return List.of(jdk(computer.host()), maven(computer));
    }

    /** Its version needs no check, since this program would not have started on one that is too old. */
    private static Finding jdk(Host host) {
        Path compiler = host.javaHome().resolve("bin").resolve(host.isWindows() ? "javac.exe" : "javac");
        return Files.exists(compiler)
                ? Finding.ok("JDK " + host.javaVersion() + " in " + host.javaHome())
                : Finding.missing("A Java compiler: " + host.javaHome()
                        + " is only a runtime. Install a JDK, version 17 or later, and set JAVA_HOME to it.");
    }

    private static Finding maven(Computer computer) throws InterruptedException {
        Matcher version = MAVEN_VERSION.matcher(computer.programs()
                .outputOf(List.of(computer.host().isWindows() ? "mvn.cmd" : "mvn", "-B", "-v"))
                .orElse(""));
        if (!version.find()) {
            return Finding.missing("Maven: mvn is not on the PATH, or does not start. Install Maven 3.8 or later.");
        }
        int major = Integer.parseInt(version.group(2));
        return major > 3 || (major == 3 && Integer.parseInt(version.group(3)) >= 8)
                ? Finding.ok("Maven " + version.group(1))
                : Finding.missing("A newer Maven: this is " + version.group(1) + ". Install 3.8 or later.");
    }
}
