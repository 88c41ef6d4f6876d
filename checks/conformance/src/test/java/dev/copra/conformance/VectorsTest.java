package dev.copra.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class VectorsTest {
    @TestFactory
    Stream<DynamicTest> theEngineBehavesAsRecorded() throws IOException, URISyntaxException {
        Path folder = Path.of(VectorsTest.class.getResource("/vectors").toURI());
        List<Vector> vectors = Conform.filesIn(folder).stream()
                .flatMap(file -> Vector.readAll(file).stream())
                .filter(Vector::isAssertable)
                .toList();

        assertThat(vectors).hasSize(315);
        return vectors.stream()
                .map(vector -> dynamicTest(
                        vector.id(),
                        () -> assertThat(vector.check()).as(vector.id()).isEmpty()));
    }
}
