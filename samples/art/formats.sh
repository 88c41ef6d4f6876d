#!/bin/sh
# Saves the showcase's coconut in other formats. It needs ImageMagick, since the JDK writes neither WebP nor CMYK.
set -eu
cd "$(dirname "$0")/../showcase/src/main/resources/assets"
mkdir -p formats

on_paper() { convert coconut.png -background '#FFF6DF' -flatten -strip -quality 85 "$@"; }
on_paper -interlace JPEG formats/progressive.jpg
on_paper -colorspace CMYK formats/cmyk.jpg
on_paper -colorspace Gray formats/grey.jpg
convert coconut.png -strip -colors 24 -interlace PNG formats/palette.png
convert coconut.png -strip -quality 80 formats/lossy.webp
convert coconut.png -strip -define webp:lossless=true formats/lossless.webp
convert coconut.png -strip -depth 8 -compress LZW formats/lzw.tiff

# Version 3, RGBA of 8 bits each, 144 rows of 128 pixels, one surface.
{
  printf 'PVR\003\0\0\0\0rgba\010\010\010\010\0\0\0\0\0\0\0\0\220\0\0\0\200\0\0\0'
  printf '\001\0\0\0\001\0\0\0\001\0\0\0\001\0\0\0\0\0\0\0'
  convert coconut.png -depth 8 rgba:-
} | gzip -9n >formats/rgba8888.pvr.gz
