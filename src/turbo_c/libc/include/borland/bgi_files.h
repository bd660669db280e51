#pragma provides CGA_driver EGAVGA_driver Herc_driver IBM8514_driver ATT_driver PC3270_driver
#pragma provides CGA_driver_far EGAVGA_driver_far Herc_driver_far IBM8514_driver_far
#pragma provides ATT_driver_far PC3270_driver_far triplex_font small_font sansserif_font gothic_font
#pragma provides triplex_font_far small_font_far sansserif_font_far gothic_font_far
#pragma provides Svga16_driver Svga256_driver Svga32k_driver Svga64k_driver SVGA_driver
#pragma provides Svga16_fdriver Svga256_fdriver Svga32k_fdriver Svga64k_fdriver SVGA_fdriver
#pragma provides _graphgetmem _graphfreemem
/* The drivers and fonts that a program could link in. All are built in, and take no memory. */
#pragma once
#include <alloc.h>
#define __BGI_FILE(name) void name(void) {} int name##_far[1];
__BGI_FILE(CGA_driver) __BGI_FILE(EGAVGA_driver) __BGI_FILE(Herc_driver)
__BGI_FILE(IBM8514_driver) __BGI_FILE(ATT_driver) __BGI_FILE(PC3270_driver)
__BGI_FILE(triplex_font) __BGI_FILE(small_font) __BGI_FILE(sansserif_font) __BGI_FILE(gothic_font)
#define __SVGA_FILE(name) void name##_driver(void) {} int name##_fdriver[1];
__SVGA_FILE(Svga16) __SVGA_FILE(Svga256) __SVGA_FILE(Svga32k) __SVGA_FILE(Svga64k) __SVGA_FILE(SVGA)

void far *_graphgetmem(unsigned size) { return farmalloc(size); }
void _graphfreemem(void far *block, unsigned size) { farfree(block); }
