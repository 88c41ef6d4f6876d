package dev.copra.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.copra.bench.api.Contender;
import dev.copra.bench.api.Scenario;
import dev.copra.bench.api.StubDriver;
import dev.copra.bench.data.Field;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.junit.jupiter.api.Test;

class CpuMeasureTest {
    @Test
    void resultsHoldEveryEntrantsTimesAndCounts() {
        ObjectNode result = measure("moving-2k");

        for (String key : new String[] {"copraMs", "gdxMs", "rawMs", "ratio", "rawRatio", "copraAllocatedBytes"}) {
            assertThat(result.path(key).isNumber()).as(key).isTrue();
        }
        assertThat(result.path("copraRoundsMs")).hasSize(3);
        // SpriteBatch sends 80 bytes a sprite, 1,000 sprites at a time.
        assertThat(result.path("gdxUploadedBytes").asDouble()).isEqualTo(160_000);
        assertThat(result.path("rawUploadedBytes").asDouble()).isEqualTo(160_000);
        assertThat(result.path("gdxDrawCalls").asDouble()).isEqualTo(2);
        assertThat(result.path("copraDrawCalls").asDouble()).isEqualTo(1);
        assertThat(result.path("copraUploadedBytes").asDouble()).isGreaterThanOrEqualTo(2_000 * 2 * Float.BYTES);
    }

    @Test
    void allocationIsCounted() {
        ObjectNode result = measure("churn-1k");

        // Each frame makes 20 sprites, and none can be smaller than 32 bytes.
        assertThat(result.path("copraAllocatedBytes").asDouble()).isGreaterThan(20 * 32);
        assertThat(result.path("gdxAllocatedBytes").asDouble()).isGreaterThan(20 * 32);
    }

    @Test
    void eachStubReceivesTheGeneratedPositions() {
        float firstX = new Field().x();

        assertThat(uploadsOf(Entrant.COPRA)).containsSequence(bytesOf(firstX));
        assertThat(uploadsOf(Entrant.SCENE2D)).containsSequence(bytesOf(firstX - 4));
        assertThat(uploadsOf(Entrant.RAW)).containsSequence(bytesOf(firstX - 4));
    }

    @Test
    void theDriverCopiesAnUploadLargerThanItsRing() {
        var driver = new StubDriver();
        ByteBuffer source = ByteBuffer.allocate(9 << 20);
        source.put(source.capacity() - 3, new byte[] {1, 2, 3});

        driver.upload(source, 1, source.capacity() - 1);

        assertThat(driver.uploadedBytes()).isEqualTo(source.capacity() - 1);
        assertThat(driver.latest(4)).containsExactly(0, 1, 2, 3);
    }

    @Test
    void contendersShareNoEngineClass() throws ClassNotFoundException {
        for (String name : new String[] {"com.badlogic.gdx.graphics.g2d.SpriteBatch", "dev.copra.bench.data.Movers"}) {
            assertThat(new IsolatingLoader().loadClass(name)).isNotSameAs(new IsolatingLoader().loadClass(name));
        }
    }

    private static ObjectNode measure(String name) {
        Scenario scenario = Scenario.named(name);
        ObjectNode result = JsonNodeFactory.instance.objectNode();
        CpuMeasure.run(scenario, Entrant.of(scenario, false), new Rounds(3, 0, 1e-9), result);
        return result;
    }

    private static byte[] uploadsOf(Entrant entrant) {
        var driver = new StubDriver();
        try (Contender contender = entrant.start(Scenario.named("static-1k"), driver)) {
            contender.redraw();
            return driver.latest((int) driver.uploadedBytes());
        }
    }

    private static byte[] bytesOf(float value) {
        return ByteBuffer.allocate(Float.BYTES)
                .order(ByteOrder.nativeOrder())
                .putFloat(value)
                .array();
    }
}
