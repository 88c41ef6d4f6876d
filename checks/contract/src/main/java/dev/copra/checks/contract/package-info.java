/**
 * What every platform's adapters must do, as portable Java with no test framework, so that it runs wherever a game
 * does. Start at {@link dev.copra.checks.contract.Contract}.
 */
@NullMarked
package dev.copra.checks.contract;

import org.jspecify.annotations.NullMarked;
