package dev.copra.text.internal.unicode;

/** The grapheme cluster break property of UAX #29, with the Indic consonants and their linkers set apart. */
enum GraphemeClass {
    OTHER,
    CR,
    LF,
    CONTROL,
    EXTEND,
    ZWJ,
    REGIONAL_INDICATOR,
    PREPEND,
    SPACINGMARK,
    L,
    V,
    T,
    LV,
    LVT,
    CONSONANT,
    LINKER
}
