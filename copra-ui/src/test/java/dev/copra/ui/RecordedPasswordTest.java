package dev.copra.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.app.Application;
import dev.copra.input.GamepadButton;
import dev.copra.input.Key;
import dev.copra.input.TextValue;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@CopraTest
class RecordedPasswordTest {
    private static final Application LOGIN = Application.of("Login", 400, 300, Login::new);

    @TempDir
    Path folder;

    private static final class Login extends Scene {
        final TextField name = addChild(new TextField());
        final TextField password = addChild(TextField.password());

        Login() {
            name.setPosition(200, 220);
            password.setPosition(200, 120);
            password.onSubmit(text -> name.setText(text.equals("Open") ? "welcome" : "refused"));
        }
    }

    @Test
    void twoPasswordsOfOneLengthLeaveTheSameFile() throws IOException {
        byte[] one = record(game -> {
            type(game, "Hunter");
            game.typing().compose("mi");
            game.typing().commit("密");
            game.typing().paste("👩‍👩‍👧x");
            game.typing().edit(TextValue.of("swordfish"));
            game.keyDown(Key.Q);
            game.type("q");
            game.press(Key.TAB);
            game.keyUp(Key.Q);
        });
        byte[] other = record(game -> {
            type(game, "Secret");
            game.typing().compose("ma");
            game.typing().commit("码");
            game.typing().paste("yz");
            game.typing().edit(TextValue.of("pineapple"));
            game.keyDown(Key.W);
            game.type("w");
            game.press(Key.TAB);
            game.keyUp(Key.W);
        });

        assertThat(one).isEqualTo(other);
    }

    @Test
    void theFileDoesNotTellWhichLettersAreCapitals() throws IOException {
        assertThat(record(game -> type(game, "aBcD"))).isEqualTo(record(game -> type(game, "Abcd")));
    }

    @Test
    void otherFieldsAreRecordedAndThePasswordReplaysAsZerosWithItsEdits(TestGame game) {
        Path file = folder.resolve("login.replay");
        game.recordTo(file).start(LOGIN);
        game.tap(game.scene(Login.class).password);
        type(game, "Hunter");
        game.keyDown(Key.LEFT_SHIFT);
        game.press(Key.LEFT);
        game.press(Key.LEFT);
        game.keyUp(Key.LEFT_SHIFT);
        game.press(Key.BACKSPACE);
        game.tap(game.scene(Login.class).name);
        type(game, "Player");
        game.advance(0.5);
        Screenshot picture = game.screenshot();

        game.replay(LOGIN, file);

        assertThat(game.scene(Login.class).name.getText()).isEqualTo("Player");
        assertThat(game.scene(Login.class).password.getText()).isEqualTo("0000");
        game.screenshot().assertSameAs(picture);
    }

    @Test
    void aGameThatChecksThePasswordDiffersAndTheMessageSaysWhy(TestGame game) {
        Path file = folder.resolve("login.replay");
        game.recordTo(file).start(LOGIN);
        game.tap(game.scene(Login.class).password);
        type(game, "Open");
        game.press(Key.ENTER);
        game.tap(game.scene(Login.class).name);
        game.step(2);

        assertThatThrownBy(() -> game.replay(LOGIN, file)).hasMessageContaining("replays as zeros");
    }

    @Test
    void aGamepadInAPasswordFieldEndsTheRecording() throws IOException {
        byte[] one = record(game -> game.connectGamepad().press(GamepadButton.DPAD_LEFT));
        byte[] other = record(game -> {
            game.connectGamepad().leftStick(1, 0);
            game.advance(1);
        });

        assertThat(one).isEqualTo(other);
    }

    private byte[] record(Consumer<TestGame> entry) throws IOException {
        Path file = folder.resolve("login.replay");
        try (var game = new TestGame()) {
            game.recordTo(file).start(LOGIN);
            game.tap(game.scene(Login.class).password);
            entry.accept(game);
            game.tap(game.scene(Login.class).name);
            game.step(2);
        }
        return Files.readAllBytes(file);
    }

    /** Types as a keyboard does: keys as well as text, with frames between. */
    private static void type(TestGame game, String letters) {
        for (char letter : letters.toCharArray()) {
            Key key = Key.valueOf(String.valueOf(Character.toUpperCase(letter)));
            if (Character.isUpperCase(letter)) {
                game.keyDown(Key.LEFT_SHIFT);
            }
            game.keyDown(key);
            game.type(String.valueOf(letter));
            game.step();
            game.keyUp(key);
            if (Character.isUpperCase(letter)) {
                game.keyUp(Key.LEFT_SHIFT);
            }
        }
    }
}
