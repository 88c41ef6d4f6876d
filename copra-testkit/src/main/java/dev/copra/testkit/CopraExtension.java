package dev.copra.testkit;

import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;

/** The JUnit extension behind {@link CopraTest}. */
final class CopraExtension implements ParameterResolver, AfterEachCallback {
    private static final ExtensionContext.Namespace GAMES = ExtensionContext.Namespace.create(CopraExtension.class);

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == TestGame.class;
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        if (context.getTestMethod().isEmpty()) {
            throw new ParameterResolutionException(
                    "A TestGame lasts for one test. Take it as a parameter of a @Test or @BeforeEach method.");
        }
        ExtensionContext.Store store = context.getStore(GAMES);
        TestGame game = store.get(TestGame.class, TestGame.class);
        if (game == null) {
            game = new TestGame();
            store.put(TestGame.class, game);
        }
        return game;
    }

    @Override
    public void afterEach(ExtensionContext context) {
        TestGame game = context.getStore(GAMES).remove(TestGame.class, TestGame.class);
        if (game != null) {
            game.close();
        }
    }
}
