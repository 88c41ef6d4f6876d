package dev.copra.checks.architecture;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.fail;

import com.tngtech.archunit.core.domain.JavaClass;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the API and the commands to their listing in {@code api}, or rewrites it for {@code scripts/api}. */
class ListingTest {
    private static final Path FOLDER = Path.of("../../api");

    @Test
    void whatIsPublicIsWhatIsListed() throws IOException {
        Map<Path, Listing> actual = currentListings();
        var changes = new Changes();
        for (var file : actual.entrySet()) {
            changes.compare(read(file.getKey()), file.getValue());
        }

        String accepted = System.getProperty("copra.acceptApi", "");
        if (accepted.equals("breaks")
                || (accepted.equals("additions") && changes.breaks().isEmpty())) {
            for (var file : actual.entrySet()) {
                Files.writeString(file.getKey(), file.getValue().text());
            }
        } else if (!changes.report().isEmpty()) {
            fail("What is public differs from the listing in api/.\n\n" + changes.report());
        }
    }

    /** A file whose module has gone is compared with an empty listing. */
    private static Map<Path, Listing> currentListings() throws IOException {
        Map<Path, Listing> listings = new TreeMap<>();
        try (Stream<Path> files = Files.list(FOLDER)) {
            files.filter(file -> file.toString().endsWith(".txt")).forEach(file -> listings.put(file, Listing.EMPTY));
        }
        new Api()
                .types().stream()
                        .map(JavaClass::reflect)
                        .collect(groupingBy(Api::moduleOf))
                        .forEach((module, types) ->
                                listings.put(FOLDER.resolve(module + ".txt"), TypeListing.of(types)));
        listings.put(FOLDER.resolve("commands.txt"), CommandListing.current());
        return listings;
    }

    private static Listing read(Path file) throws IOException {
        return Files.exists(file) ? Listing.parse(Files.readString(file)) : Listing.EMPTY;
    }
}
