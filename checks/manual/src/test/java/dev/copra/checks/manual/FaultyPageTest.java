package dev.copra.checks.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each check finds the lines that say WRONG, and no others. */
class FaultyPageTest {
    @TempDir
    Path folder;

    @Test
    void examples() throws IOException {
        Page page = write("page.md", """
                ```java
                import java.util.function.Consumer;

                Consumer<Sprite> hide = sprite -> sprite.setVisible(false);
                hide.accept(coin);
                hero.setPosition("WRONG");
                ```
                ```java
                static void member() {
                    new Sprite(WRONG);
                }
                ```
                ```java
                public class Whole {
                    Object notInAScene = hero; // WRONG
                }
                ```
                ```java
                new Whole();
                ```
                ```java
                hero.setX(1);
                hero.setY(WRONG;
                ```
                ```Java WRONG
                ```

                    hero.setX(WRONG);

                <!-- assume
                Sprite coin;
                -->
                """);
        assertFindsWhatIsWrong(page, Examples.check(List.of(page)));
    }

    @Test
    void excerpts() throws IOException {
        write("src/main/java/Steps.java", "one();\n\n  two();\nthree();\nfour();\n");
        Page page = write("page.md", """
                <!-- from src/main/java/Steps.java -->
                ```java
                one();
                two();
                // ...
                four();
                ```
                <!-- from src/main/java/Steps.java -->
                ```java
                one();
                three();
                ```
                <!-- from src/main/java/Steps.java -->
                ```java
                two();
                // ...
                one();
                ```
                <!-- from src/main/java/Gone.java -->
                ```java
                one();
                ```
                """);
        assertThat(Examples.check(List.of(page))).extracting(Fault::line).containsExactly(11, 17, 20);
    }

    @Test
    void links() throws IOException {
        write("other.md", "# The `run` command, again\n## 手册\n## 手册\n");
        Page page = write("page.md", """
                # Here
                [a](#here) [b](other.md#the-run-command-again) [c](other.md#手册-1) [d](https://example.com)
                [WRONG](#there)
                [WRONG](other.md#here)
                [WRONG](gone.md)
                ![WRONG](gone.png)
                """);
        assertFindsWhatIsWrong(page, Links.check(page));
    }

    @Test
    void names() throws IOException {
        Page page = write("page.md", """
                `Node`, `setPosition`, `Key.SPACE`, `director.view().getSafeArea()`, `new Sprite("A.png")`, `Hero.png`,
                `onEnter`, `Fault.line`, `copra run --watch`, `word`
                `Nodule` WRONG
                `setPositron` WRONG
                `wobble()` WRONG
                `Node.pushScene` WRONG
                `director.view().pushScene(scene)` WRONG
                `onKey(Key.SPACEBAR, action)` WRONG
                `Fault.column` WRONG

                | Cocos2d-x | Copra |
                | --- | --- |
                | `DrawNode` | `ShapeNode`, `spawn` |
                | `Wobble` | `wobble` WRONG |
                | `runAction`, `retain` | The same WRONG |
                """);
        assertFindsWhatIsWrong(page, new Names().check(page));
    }

    private Page write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Page.read(Files.writeString(file, text));
    }

    private static void assertFindsWhatIsWrong(Page page, List<Fault> faults) {
        List<String> lines = Checkout.read(page.file()).lines().toList();
        assertThat(faults)
                .as("%s", faults)
                .extracting(fault -> lines.get(fault.line() - 1))
                .containsExactlyInAnyOrderElementsOf(
                        lines.stream().filter(line -> line.contains("WRONG")).toList());
    }
}
