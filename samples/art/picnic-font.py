#!/usr/bin/env python3
"""Usage: samples/art/picnic-font.py [LXGWWenKai-Bold.ttf]

Cuts LXGW WenKai down to ASCII and the characters of the counting game's strings, and renames it, as its licence asks of
a changed font. It needs Debian's python3-fonttools and fonts-lxgw-wenkai.
"""
import sys
from pathlib import Path

if len(sys.argv) > 2 or sys.argv[1:] in (['-h'], ['--help']):
    print(__doc__)
    sys.exit(2 if len(sys.argv) > 2 else 0)

from fontTools import subset
from fontTools.ttLib import TTFont

SOURCE = sys.argv[1] if len(sys.argv) > 1 else '/usr/share/fonts/truetype/lxgw-wenkai/LXGWWenKai-Bold.ttf'
ASSETS = Path(__file__).resolve().parent.parent / 'counting/src/main/resources/assets'
COPYRIGHT, FAMILY, STYLE, UNIQUE_NAME, FULL_NAME, POSTSCRIPT_NAME, LICENCE = 0, 1, 2, 3, 4, 6, 13

font = TTFont(SOURCE, recalcTimestamp=False)
cutter = subset.Subsetter(subset.Options(
    hinting=False, layout_features=['kern'], name_IDs=[COPYRIGHT, STYLE, LICENCE], notdef_outline=True))
cutter.populate(
    unicodes=range(0x20, 0x7F),
    text=''.join(file.read_text(encoding='utf-8') for file in ASSETS.glob('text/*.properties')))
cutter.subset(font)
for name in FAMILY, UNIQUE_NAME, FULL_NAME, POSTSCRIPT_NAME:
    font['name'].setName('Picnic', name, platformID=3, platEncID=1, langID=0x409)
font.save(ASSETS / 'fonts/picnic.ttf')
