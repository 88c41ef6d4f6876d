/** The desktop's files, pictures, fonts, sound and saves. None of them needs a window or OpenGL. */
@NullMarked
package dev.copra.desktop.internal.services;

import org.jspecify.annotations.NullMarked;
