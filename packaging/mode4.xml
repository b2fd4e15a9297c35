<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Other machines have files named *.rom and *.replay too, so these go by their contents. -->
  <mime-type type="application/x-mode4-rom">
    <comment>mode4 ROM</comment>
    <icon name="mode4"/>
    <magic><match type="string" offset="0" value="MODE4\x1AROMP"/></magic>
  </mime-type>
  <mime-type type="application/x-mode4-replay">
    <comment>mode4 replay</comment>
    <icon name="mode4"/>
    <magic><match type="string" offset="0" value="MODE4\x1ARPLY"/></magic>
  </mime-type>
  <mime-type type="text/x-mode4-board">
    <comment>Mr. Muncher board</comment>
    <icon name="mode4"/>
    <sub-class-of type="text/plain"/>
    <glob pattern="MBOARD.[0-9][0-9][0-9]"/>
  </mime-type>

  <!--
    Where no default viewer is set, a program that names image/jpeg may become it, by the alphabet.
    So mode4 names this parent of the picture types, and is offered after their own programs.
  -->
  <mime-type type="application/x-mode4-picture">
    <comment>Picture for MultiPuzzle</comment>
  </mime-type>
  <mime-type type="image/avif"><sub-class-of type="application/x-mode4-picture"/></mime-type>
  <mime-type type="image/bmp"><sub-class-of type="application/x-mode4-picture"/></mime-type>
  <mime-type type="image/gif"><sub-class-of type="application/x-mode4-picture"/></mime-type>
  <mime-type type="image/heif"><sub-class-of type="application/x-mode4-picture"/></mime-type>
  <mime-type type="image/jpeg"><sub-class-of type="application/x-mode4-picture"/></mime-type>
  <mime-type type="image/png"><sub-class-of type="application/x-mode4-picture"/></mime-type>
  <mime-type type="image/qoi"><sub-class-of type="application/x-mode4-picture"/></mime-type>
  <mime-type type="image/tiff"><sub-class-of type="application/x-mode4-picture"/></mime-type>
  <mime-type type="image/vnd.microsoft.icon"><sub-class-of type="application/x-mode4-picture"/></mime-type>
  <mime-type type="image/vnd.zbrush.pcx"><sub-class-of type="application/x-mode4-picture"/></mime-type>
  <mime-type type="image/webp"><sub-class-of type="application/x-mode4-picture"/></mime-type>
  <mime-type type="image/x-ilbm"><sub-class-of type="application/x-mode4-picture"/></mime-type>
  <mime-type type="image/x-portable-anymap"><sub-class-of type="application/x-mode4-picture"/></mime-type>
  <mime-type type="image/x-tga"><sub-class-of type="application/x-mode4-picture"/></mime-type>
</mime-info>
