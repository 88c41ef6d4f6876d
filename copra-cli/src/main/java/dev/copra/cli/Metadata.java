package dev.copra.cli;

import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;

/**
 * How a game presents itself once packaged, from the {@code copra.*} properties of its pom.
 *
 * @param startClass the binary name, with {@code $} before a nested class, of the class with its main method on the
 *     desktop, and of its Application class elsewhere
 * @param name what players see: any text on one line, which a builder must escape
 * @param id two or more words parted by dots, each of ASCII letters, digits and underscores and led by a letter
 * @param version one to three numbers parted by dots, perhaps with a suffix such as {@code -SNAPSHOT}
 */
public record Metadata(String startClass, String name, String id, String version, Icon icon, Orientation orientation) {
    private static final Pattern ID = Pattern.compile("[A-Za-z]\\w*(\\.[A-Za-z]\\w*)++");
    private static final Pattern VERSION = Pattern.compile("\\d{1,9}(\\.\\d{1,9}){0,2}([-+][\\w.+-]+)?");

    /** How a phone or a tablet may be held. */
    public enum Orientation {
        LANDSCAPE,
        PORTRAIT,
        ANY
    }

    static Metadata of(Game game, Target target) throws IOException {
        Pom pom = game.pom();
        boolean hasOwnMain = !(target instanceof DeviceTarget);
        String start = hasOwnMain ? game.mainClass() : applicationOf(pom);
        if (!SourceVersion.isName(start)) {
            String property = hasOwnMain ? Game.MAIN_CLASS : Game.APPLICATION;
            throw rejected(pom, property, start, "a class's full name, such as com.example.MyGame");
        }
        String name =
                pom.value("copra.name").or(() -> pom.value("project.name")).orElse(game.name());
        String id = pom.value("copra.id").orElseGet(() -> idFromCoordinates(game));
        if (!ID.matcher(id).matches()) {
            throw rejected(
                    pom,
                    "copra.id",
                    id,
                    "two or more words parted by dots, such as com.example.my_game. Each"
                            + " starts with a letter and has only ASCII letters, digits and underscores");
        }
        String version = pom.value("copra.version")
                .or(() -> pom.value("project.version"))
                .orElse("1.0");
        if (!VERSION.matcher(version).matches()) {
            throw rejected(
                    pom, "copra.version", version, "up to three numbers parted by dots, such as 1.4.2 or 2.0-beta");
        }
        return new Metadata(start, name.replaceAll("\\s+", " "), id, version, iconOf(game), orientationOf(pom));
    }

    private static String applicationOf(Pom pom) {
        return pom.value(Game.APPLICATION)
                .orElseThrow(() -> new CommandException(
                        pom.file() + " does not say which class is the game. Add <" + Game.APPLICATION
                                + "> to its properties, naming a public class that implements Application."));
    }

    private static String idFromCoordinates(Game game) {
        String coordinates = game.pom().value("project.groupId").orElse("local") + "."
                + game.pom().value("project.artifactId").orElse("game");
        return Arrays.stream(coordinates.split("\\.", -1))
                .map(word -> word.replaceAll("\\W", "_").replaceFirst("^(?![A-Za-z])", "g"))
                .collect(Collectors.joining("."));
    }

    private static Icon iconOf(Game game) throws IOException {
        String file = game.pom().value("copra.icon").orElse(null);
        return file == null ? Icon.plain() : Icon.read(game.folder().resolve(file));
    }

    private static Orientation orientationOf(Pom pom) {
        String word = pom.value("copra.orientation").orElse("any");
        return Arrays.stream(Orientation.values())
                .filter(orientation -> orientation.name().equals(word.toUpperCase(Locale.ROOT)))
                .findFirst()
                .orElseThrow(() -> rejected(pom, "copra.orientation", word, "landscape, portrait or any"));
    }

    private static CommandException rejected(Pom pom, String property, String value, String expected) {
        return new CommandException("\"" + value + "\" will not do for " + property + ". In " + pom.file()
                + ", set that property to " + expected + ".");
    }
}
