/* The display of the oled game: 128x64 pixels, in 8 pages. A byte is a column of 8 pixels, with
   bit 0 on top. The first call shows the display in place of the text. */
#pragma once
#define OLED_WIDTH 128
void OLED_DrawPage(int page, int x, const unsigned char *bytes, int count);
void OLED_ClearPages(int first, int last);
/* Fills pages 0, 1 and 7: a line of text, and dotted edges for the pages between. */
void OLED_ShowStatus(const char *label, int score);
