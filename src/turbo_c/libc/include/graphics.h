/* Borland's graphics library. */
#pragma once
#include <_colors.h>

#ifdef __16_BIT__
#define __FAR far
#else
#define __FAR
#endif

enum graphics_errors {
    grOk, grNoInitGraph = -1, grNotDetected = -2, grFileNotFound = -3, grInvalidDriver = -4, grNoLoadMem = -5,
    grNoScanMem = -6, grNoFloodMem = -7, grFontNotFound = -8, grNoFontMem = -9, grInvalidMode = -10, grError = -11,
    grIOerror = -12, grInvalidFont = -13, grInvalidFontNum = -14, grInvalidVersion = -18
};
enum graphics_drivers {
    DETECT, CGA, MCGA, EGA, EGA64, EGAMONO, IBM8514, HERCMONO, ATT400, VGA, PC3270, CURRENT_DRIVER = -1
};
enum graphics_modes {
    CGAC0 = 0, CGAC1, CGAC2, CGAC3, CGAHI, MCGAC0 = 0, MCGAC1, MCGAC2, MCGAC3, MCGAMED, MCGAHI,
    EGALO = 0, EGAHI, EGA64LO = 0, EGA64HI, EGAMONOHI = 0, HERCMONOHI = 0, PC3270HI = 0, IBM8514LO = 0, IBM8514HI,
    ATT400C0 = 0, ATT400C1, ATT400C2, ATT400C3, ATT400MED, ATT400HI, VGALO = 0, VGAMED, VGAHI
};
enum CGA_COLORS {
    CGA_LIGHTGREEN = 1, CGA_LIGHTRED, CGA_YELLOW, CGA_LIGHTCYAN = 1, CGA_LIGHTMAGENTA, CGA_WHITE,
    CGA_GREEN = 1, CGA_RED, CGA_BROWN, CGA_CYAN = 1, CGA_MAGENTA, CGA_LIGHTGRAY
};
enum EGA_COLORS {
    EGA_BLACK, EGA_BLUE, EGA_GREEN, EGA_CYAN, EGA_RED, EGA_MAGENTA, EGA_BROWN = 20, EGA_LIGHTGRAY = 7,
    EGA_DARKGRAY = 56, EGA_LIGHTBLUE, EGA_LIGHTGREEN, EGA_LIGHTCYAN, EGA_LIGHTRED, EGA_LIGHTMAGENTA, EGA_YELLOW, EGA_WHITE
};
enum line_styles { SOLID_LINE, DOTTED_LINE, CENTER_LINE, DASHED_LINE, USERBIT_LINE };
enum line_widths { NORM_WIDTH = 1, THICK_WIDTH = 3 };
enum font_names {
    DEFAULT_FONT, TRIPLEX_FONT, SMALL_FONT, SANS_SERIF_FONT, GOTHIC_FONT, SCRIPT_FONT, SIMPLEX_FONT,
    TRIPLEX_SCR_FONT, COMPLEX_FONT, EUROPEAN_FONT, BOLD_FONT
};
enum fill_patterns {
    EMPTY_FILL, SOLID_FILL, LINE_FILL, LTSLASH_FILL, SLASH_FILL, BKSLASH_FILL, LTBKSLASH_FILL, HATCH_FILL,
    XHATCH_FILL, INTERLEAVE_FILL, WIDE_DOT_FILL, CLOSE_DOT_FILL, USER_FILL
};
enum putimage_ops { COPY_PUT, XOR_PUT, OR_PUT, AND_PUT, NOT_PUT };
enum text_just { LEFT_TEXT, CENTER_TEXT, RIGHT_TEXT, BOTTOM_TEXT = 0, TOP_TEXT = 2 };
#define HORIZ_DIR 0
#define VERT_DIR 1
#define USER_CHAR_SIZE 0
#define MAXCOLORS 15

struct palettetype { unsigned char size; signed char colors[16]; };
struct linesettingstype { int linestyle; unsigned upattern; int thickness; };
struct textsettingstype { int font, direction, charsize, horiz, vert; };
struct fillsettingstype { int pattern, color; };
struct pointtype { int x, y; };
struct viewporttype { int left, top, right, bottom, clip; };
struct arccoordstype { int x, y, xstart, ystart, xend, yend; };

/* Drivers and modes. None is ever loaded from a file, so any path will do. */
void detectgraph(int __FAR *driver, int __FAR *mode) { *driver = VGA, *mode = VGAHI; }
int __bgi_installed;
typedef int (*__bgi_detector)(void);
__bgi_detector __bgi_detect;
void __bgi_open(int __FAR *driver, int __FAR *mode);
void initgraph(int __FAR *driver, int __FAR *mode, const char __FAR *path) {
    int detected = *driver == DETECT && __bgi_detect ? __bgi_detect() : -1;
    if (detected >= 0) *driver = __bgi_installed, *mode = detected;
    __bgi_open(driver, mode);
}
void closegraph(void);
void restorecrtmode(void);
void setgraphmode(int mode);
void graphdefaults(void);
int getgraphmode(void);
int getmaxmode(void);
void getmoderange(int driver, int __FAR *first, int __FAR *last);
int graphresult(void);
char *__bgi_error_text(int code, char *text);
char *__bgi_driver_name(char *text);
char *__bgi_mode_name(int mode, char *text);
char *grapherrormsg(int code) { static char text[48]; return __bgi_error_text(code, text); }
char *getdrivername(void) { static char text[8]; return __bgi_driver_name(text); }
char *getmodename(int mode) { static char text[24]; return __bgi_mode_name(mode, text); }
int registerbgidriver(void (*driver)(void)) { return 0; }
int registerbgifont(void (*font)(void)) { return 0; }
int registerfarbgidriver(void __FAR *driver) { return 0; }
int registerfarbgifont(void __FAR *font) { return 0; }
int __bgi_user_driver(const char __FAR *name);
int installuserdriver(const char __FAR *name, int (*detect)(void)) {
    int driver = __bgi_user_driver(name);
    if (!driver) {
        __warn("installuserdriver", "fails, since turbosnake has only the SVGA drivers of 16, 256, 32K and 64K colours");
        return grError;
    }
    __bgi_installed = driver, __bgi_detect = detect;
    return driver;
}
int installuserfont(const char __FAR *name) {
    __warn("installuserfont", "fails, since turbosnake reads no font files");
    return grError;
}
unsigned setgraphbufsize(unsigned size) { return 4096; }
#pragma offer "borland/bgi_files.h"

/* The screen. */
int getmaxx(void);
int getmaxy(void);
int getmaxcolor(void);
void cleardevice(void);
void clearviewport(void);
void setactivepage(int page);
void setvisualpage(int page);
void setviewport(int l, int t, int r, int b, int clip);
void getviewsettings(struct viewporttype __FAR *view);
void setaspectratio(int x, int y);
void getaspectratio(int __FAR *x, int __FAR *y);

/* Colours. */
void setcolor(int color);
int getcolor(void);
void setbkcolor(int color);
int getbkcolor(void);
void setpalette(int entry, int color);
void setrgbpalette(int index, int r, int g, int b);
int getpalettesize(void) { return getmaxcolor() + 1; }
void setallpalette(const struct palettetype __FAR *palette) {
    int i;
    for (i = 0; i < 16; i++)
        if (palette->colors[i] != -1) setpalette(i, palette->colors[i]);
}
void getpalette(struct palettetype __FAR *palette);
struct palettetype *getdefaultpalette(void) {
    static struct palettetype palette = {16, {0, 1, 2, 3, 4, 5, 20, 7, 56, 57, 58, 59, 60, 61, 62, 63}};
    return &palette;
}

/* Lines and curves. */
void putpixel(int x, int y, int color);
unsigned getpixel(int x, int y);
void setlinestyle(int style, unsigned bits, int width);
void getlinesettings(struct linesettingstype __FAR *style);
void setwritemode(int mode);
int getx(void);
int gety(void);
void moveto(int x, int y);
void lineto(int x, int y);
void moverel(int dx, int dy);
void linerel(int dx, int dy);
void line(int x1, int y1, int x2, int y2);
void rectangle(int l, int t, int r, int b);
void drawpoly(int count, const void __FAR *points);
void circle(int x, int y, int radius);
void arc(int x, int y, int start, int end, int radius);
void ellipse(int x, int y, int start, int end, int a, int b);
void getarccoords(struct arccoordstype __FAR *coords);

/* Fills. */
void setfillstyle(int pattern, int color);
void getfillsettings(struct fillsettingstype __FAR *style);
void setfillpattern(const void __FAR *rows, int color);
void getfillpattern(void __FAR *rows);
void bar(int l, int t, int r, int b);
void bar3d(int l, int t, int r, int b, int depth, int lid);
void fillpoly(int count, const void __FAR *points);
void fillellipse(int x, int y, int a, int b);
void pieslice(int x, int y, int start, int end, int radius);
void sector(int x, int y, int start, int end, int a, int b);
void floodfill(int x, int y, int border);

/* Text. */
void settextstyle(int font, int direction, int size);
void settextjustify(int across, int down);
void setusercharsize(int mx, int dx, int my, int dy);
void gettextsettings(struct textsettingstype __FAR *style);
void outtext(const char __FAR *text);
void outtextxy(int x, int y, const char __FAR *text);
int textwidth(const char __FAR *text);
int textheight(const char __FAR *text);

/* Images. One starts with its last column and row. */
unsigned imagesize(int l, int t, int r, int b);
void getimage(int l, int t, int r, int b, void __FAR *image);
void putimage(int x, int y, const void __FAR *image, int mode);

/* Dev-C++'s graphics.h is WinBGIm's. */
#ifndef __16_BIT__
#include <winbgim.h>
#endif
