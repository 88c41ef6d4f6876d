/** A reader for each format of sheet. All make a {@link dev.copra.sheets.internal.SheetData}, on any thread. */
@NullMarked
package dev.copra.sheets.internal;

import org.jspecify.annotations.NullMarked;
