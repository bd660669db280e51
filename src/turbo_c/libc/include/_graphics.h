/* Borland's graphics library, for the built-in compiler and the system's alike. Each of them
   first supplies the four __bgi calls that carry a name and some numbers to src/bgi/call.rs. */
#pragma once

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

/* Fills a structure of ints. */
__BGI void __bgi_fields(const char *name, void __FAR *into, int count) {
    while (count--) ((int __FAR *)into)[count] = __bgi_ask(name, count);
}

/* Drivers and modes. None is ever loaded from a file, so any path will do. */
__BGI void detectgraph(int __FAR *driver, int __FAR *mode) { *driver = VGA, *mode = VGAHI; }
__BGI void initgraph(int __FAR *driver, int __FAR *mode, const char __FAR *path) {
    if (*driver == DETECT) detectgraph(driver, mode);
    *driver = __bgi_ask("initgraph", *driver, *mode);
}
__BGI void closegraph(void) { __bgi_tell("closegraph"); }
__BGI void restorecrtmode(void) { __bgi_tell("restorecrtmode"); }
__BGI void setgraphmode(int mode) { __bgi_tell("setgraphmode", mode); }
__BGI void graphdefaults(void) { __bgi_tell("graphdefaults"); }
__BGI int getgraphmode(void) { return __bgi_ask("mode"); }
__BGI int getmaxmode(void) { return __bgi_ask("last mode", CURRENT_DRIVER); }
__BGI void getmoderange(int driver, int __FAR *first, int __FAR *last) {
    *last = __bgi_ask("last mode", driver);
    *first = *last < 0 ? -1 : 0;
}
__BGI int graphresult(void) { return __bgi_ask("graphresult"); }
__BGI char *__bgi_text(const char *name, int number, char *text) { __bgi_fetch(name, text, number); return text; }
__BGI char *grapherrormsg(int code) { static char text[48]; return __bgi_text("error message", code, text); }
__BGI char *getdrivername(void) { static char text[8]; return __bgi_text("driver name", 0, text); }
__BGI char *getmodename(int mode) { static char text[24]; return __bgi_text("mode name", mode, text); }
__BGI int registerbgidriver(void (*driver)(void)) { return 0; }
__BGI int registerbgifont(void (*font)(void)) { return 0; }
__BGI int registerfarbgidriver(void __FAR *driver) { return 0; }
__BGI int registerfarbgifont(void __FAR *font) { return 0; }
#ifndef __BGI_WARN
#define __BGI_WARN(function, effect)
#endif
__BGI int installuserdriver(const char __FAR *name, int (*detect)(void)) {
    __BGI_WARN("installuserdriver", "fails, since turbosnake has no modes beyond VGA's");
    return grError;
}
__BGI int installuserfont(const char __FAR *name) {
    __BGI_WARN("installuserfont", "fails, since turbosnake reads no font files");
    return grError;
}
__BGI unsigned setgraphbufsize(unsigned size) { return 4096; }
#define __BGI_FILE(name) __BGI void name(void) {} __BGI int name##_far[1];
__BGI_FILE(CGA_driver) __BGI_FILE(EGAVGA_driver) __BGI_FILE(Herc_driver) __BGI_FILE(triplex_font)
__BGI_FILE(small_font) __BGI_FILE(sansserif_font) __BGI_FILE(gothic_font)

/* The screen. */
__BGI int getmaxx(void) { return __bgi_ask("limit", 0); }
__BGI int getmaxy(void) { return __bgi_ask("limit", 1); }
__BGI int getmaxcolor(void) { return __bgi_ask("limit", 2); }
__BGI void cleardevice(void) { __bgi_tell("cleardevice"); }
__BGI void clearviewport(void) { __bgi_tell("clearviewport"); }
__BGI void setactivepage(int page) { __bgi_tell("setactivepage", page); }
__BGI void setvisualpage(int page) { __bgi_tell("setvisualpage", page); }
__BGI void setviewport(int l, int t, int r, int b, int clip) { __bgi_tell("setviewport", l, t, r, b, clip); }
__BGI void getviewsettings(struct viewporttype __FAR *view) { __bgi_fields("viewport", view, 5); }
__BGI void setaspectratio(int x, int y) { __bgi_tell("setaspectratio", x, y); }
__BGI void getaspectratio(int __FAR *x, int __FAR *y) { *x = __bgi_ask("aspect", 0), *y = __bgi_ask("aspect", 1); }

/* Colours. */
__BGI void setcolor(int color) { __bgi_tell("setcolor", color); }
__BGI int getcolor(void) { return __bgi_ask("color"); }
__BGI void setbkcolor(int color) { __bgi_tell("setbkcolor", color); }
__BGI int getbkcolor(void) { return __bgi_ask("background"); }
__BGI void setpalette(int entry, int color) { __bgi_tell("setpalette", entry, color); }
__BGI void setrgbpalette(int index, int r, int g, int b) { __bgi_tell("setrgbpalette", index, r, g, b); }
__BGI int getpalettesize(void) { return getmaxcolor() + 1; }
__BGI void setallpalette(const struct palettetype __FAR *palette) {
    int i;
    for (i = 0; i < 16; i++)
        if (palette->colors[i] != -1) setpalette(i, palette->colors[i]);
}
__BGI void getpalette(struct palettetype __FAR *palette) {
    int i;
    palette->size = (unsigned char)getpalettesize();
    for (i = 0; i < 16; i++) palette->colors[i] = (signed char)__bgi_ask("palette", i);
}
__BGI struct palettetype *getdefaultpalette(void) {
    static struct palettetype palette = {16, {0, 1, 2, 3, 4, 5, 20, 7, 56, 57, 58, 59, 60, 61, 62, 63}};
    return &palette;
}

/* Lines and curves. putpixel comes with the __bgi calls. */
__BGI unsigned getpixel(int x, int y) { return (unsigned)__bgi_ask("getpixel", x, y); }
__BGI void setlinestyle(int style, unsigned bits, int width) { __bgi_tell("setlinestyle", style, (int)bits, width); }
__BGI void getlinesettings(struct linesettingstype __FAR *style) { __bgi_fields("line style", style, 3); }
__BGI void setwritemode(int mode) { __bgi_tell("setwritemode", mode); }
__BGI int getx(void) { return __bgi_ask("position", 0); }
__BGI int gety(void) { return __bgi_ask("position", 1); }
__BGI void moveto(int x, int y) { __bgi_tell("moveto", x, y); }
__BGI void lineto(int x, int y) { __bgi_tell("lineto", x, y); }
__BGI void moverel(int dx, int dy) { __bgi_tell("moveto", __bgi_ask("position", 0) + dx, __bgi_ask("position", 1) + dy); }
__BGI void linerel(int dx, int dy) { __bgi_tell("lineto", __bgi_ask("position", 0) + dx, __bgi_ask("position", 1) + dy); }
__BGI void line(int x1, int y1, int x2, int y2) { __bgi_tell("line", x1, y1, x2, y2); }
__BGI void rectangle(int l, int t, int r, int b) { __bgi_tell("rectangle", l, t, r, b); }
__BGI void __bgi_points(const char *name, int count, const void __FAR *points) {
    __bgi_send(name, points, (count < 0 || count > 8000 ? 0L : count) * 2 * (long)sizeof(int), (int)sizeof(int));
}
__BGI void drawpoly(int count, const void __FAR *points) { __bgi_points("drawpoly", count, points); }
__BGI void circle(int x, int y, int radius) { __bgi_tell("arc", x, y, 0, 360, radius); }
__BGI void arc(int x, int y, int start, int end, int radius) { __bgi_tell("arc", x, y, start, end, radius); }
__BGI void ellipse(int x, int y, int start, int end, int a, int b) { __bgi_tell("ellipse", x, y, start, end, a, b); }
__BGI void getarccoords(struct arccoordstype __FAR *coords) { __bgi_fields("last arc", coords, 6); }

/* Fills. */
__BGI void setfillstyle(int pattern, int color) { __bgi_tell("setfillstyle", pattern, color); }
__BGI void getfillsettings(struct fillsettingstype __FAR *style) { __bgi_fields("fill style", style, 2); }
__BGI void setfillpattern(const void __FAR *rows, int color) { __bgi_send("setfillpattern", rows, 8L, color); }
__BGI void getfillpattern(void __FAR *rows) {
    int i;
    for (i = 0; i < 8; i++) ((char __FAR *)rows)[i] = (char)__bgi_ask("fill pattern", i);
}
__BGI void bar(int l, int t, int r, int b) { __bgi_tell("bar", l, t, r, b); }
__BGI void bar3d(int l, int t, int r, int b, int depth, int lid) { __bgi_tell("bar3d", l, t, r, b, depth, lid); }
__BGI void fillpoly(int count, const void __FAR *points) { __bgi_points("fillpoly", count, points); }
__BGI void fillellipse(int x, int y, int a, int b) { __bgi_tell("fillellipse", x, y, a, b); }
__BGI void pieslice(int x, int y, int start, int end, int radius) { __bgi_tell("pieslice", x, y, start, end, radius); }
__BGI void sector(int x, int y, int start, int end, int a, int b) { __bgi_tell("sector", x, y, start, end, a, b); }
__BGI void floodfill(int x, int y, int border) { __bgi_tell("floodfill", x, y, border); }

/* Text. A size of -1 sends a string. */
__BGI void settextstyle(int font, int direction, int size) { __bgi_tell("settextstyle", font, direction, size); }
__BGI void settextjustify(int across, int down) { __bgi_tell("settextjustify", across, down); }
__BGI void setusercharsize(int mx, int dx, int my, int dy) { __bgi_tell("setusercharsize", mx, dx, my, dy); }
__BGI void gettextsettings(struct textsettingstype __FAR *style) { __bgi_fields("text style", style, 5); }
__BGI void outtext(const char __FAR *text) { __bgi_send("outtext", text, -1L); }
__BGI void outtextxy(int x, int y, const char __FAR *text) { __bgi_send("outtextxy", text, -1L, x, y); }
__BGI int textwidth(const char __FAR *text) { return __bgi_send("textwidth", text, -1L); }
__BGI int textheight(const char __FAR *text) { return __bgi_ask("textheight"); }

/* Images. One starts with its last column and row. */
__BGI unsigned imagesize(int l, int t, int r, int b) {
    int bytes = __bgi_ask("image bytes", l, t, r, b);
    return bytes == -1 ? 0xFFFF : (unsigned)bytes + 2;
}
__BGI void getimage(int l, int t, int r, int b, void __FAR *image) { __bgi_fetch("getimage", image, l, t, r, b); }
__BGI void putimage(int x, int y, const void __FAR *image, int mode) {
    const unsigned short __FAR *last = (const unsigned short __FAR *)image;
    int bytes = __bgi_ask("image bytes", 0, 0, (int)last[0], (int)last[1]);
    if (bytes != -1) __bgi_send("putimage", image, (long)(unsigned)bytes, x, y, mode);
}
