/** Sprite sheets and their animations, from Cocos2d-x plists, TexturePacker and Aseprite JSON, and libGDX atlases. */
@NullMarked
package dev.copra.sheets;

import org.jspecify.annotations.NullMarked;
