/** What a built game owes to the works inside it. The licence texts beside these classes are their owners' own. */
@NullMarked
package dev.copra.cli.licences;

import org.jspecify.annotations.NullMarked;
