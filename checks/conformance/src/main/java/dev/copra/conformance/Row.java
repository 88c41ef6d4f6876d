package dev.copra.conformance;

import java.util.List;

/** What a script saw at one moment: a value for each watch, and the events since the row before. */
record Row(List<Object> values, List<List<Object>> log) {}
