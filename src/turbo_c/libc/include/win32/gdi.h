#pragma provides GetDC GetWindowDC CreateCompatibleDC HDC HPEN HBRUSH HFONT HBITMAP HGDIOBJ
#pragma provides CreatePen CreateSolidBrush LoadImage LoadImageA LoadImageW
/* GDI's device contexts, and their pens, brushes and fonts. The console's window is drawn on over
 * its text. */
#pragma once
#include <win32/types.h>
#include <win32/window.h>

typedef HANDLE HDC, HGDIOBJ, HPEN, HBRUSH, HFONT, HBITMAP;
enum { PS_SOLID, PS_DASH, PS_DOT, PS_DASHDOT, PS_DASHDOTDOT, PS_NULL, PS_INSIDEFRAME };
enum { HS_HORIZONTAL, HS_VERTICAL, HS_FDIAGONAL, HS_BDIAGONAL, HS_CROSS, HS_DIAGCROSS };
enum {
    WHITE_BRUSH, LTGRAY_BRUSH, GRAY_BRUSH, DKGRAY_BRUSH, BLACK_BRUSH, NULL_BRUSH, HOLLOW_BRUSH = 5,
    WHITE_PEN, BLACK_PEN, NULL_PEN, OEM_FIXED_FONT = 10, ANSI_FIXED_FONT, ANSI_VAR_FONT, SYSTEM_FONT,
    SYSTEM_FIXED_FONT = 16, DEFAULT_GUI_FONT, DC_BRUSH, DC_PEN
};
enum { TRANSPARENT = 1, OPAQUE, HORZRES = 8, VERTRES = 10, BITSPIXEL = 12, LOGPIXELSX = 88, LOGPIXELSY = 90 };
#define CLR_INVALID 0xFFFFFFFF

/* A handle points to one of these. The first four kinds can be selected into a context. */
enum { __PEN, __BRUSH, __FONT, __BITMAP, __CONTEXT };
enum { __SOLID = -1, __HOLLOW = -2 };
typedef struct __tool {
    struct __tool *self;
    int kind, style, width, height;
    /* All colours are kept as 0x00RRGGBB, as a bitmap has them. */
    unsigned color;
    /* A bitmap's top row, and the distance to the next. */
    unsigned *pixels;
    int stride;
    /* How many contexts have it selected. It is freed once it is deleted and there is none. */
    int users, is_deleted;
    /* The rest is a context's. With no bitmap, it draws on the window. */
    struct __tool *selected[__CONTEXT], *next_free;
    POINT position;
    unsigned text_color, back_color;
    int back_mode;
} __tool;

unsigned __swap_colors(unsigned color) { return (color & 0xFF) << 16 | (color & 0xFF00) | (color >> 16 & 0xFF); }

/* Programs draw with tools that they have deleted, so those stay readable until they are reused. */
__tool *__free_tools;
__tool *__new_tool(int kind, int style, COLORREF color, size_t pixel_count) {
    __tool *tool = __free_tools ? __free_tools : (__tool *)malloc(sizeof *tool);
    if (!tool) return NULL;
    if (tool == __free_tools) __free_tools = tool->next_free;
    memset(tool, 0, sizeof *tool);
    tool->self = tool, tool->kind = kind, tool->style = style, tool->color = __swap_colors(color);
    if (pixel_count) tool->pixels = (unsigned *)calloc(pixel_count, sizeof(unsigned));
    return pixel_count && !tool->pixels ? NULL : tool;
}
__tool *__tool_of(HANDLE handle, int kind) {
    __tool *tool = (__tool *)handle;
    if ((size_t)handle < 0x1000 || tool->self != tool) return NULL;
    return kind < 0 || tool->kind == kind ? tool : NULL;
}
void __free_if_unused(__tool *tool) {
    if (!tool->is_deleted || tool->users > 0) return;
    free(tool->stride < 0 ? tool->pixels + (tool->height - 1) * tool->stride : tool->pixels);
    tool->self = NULL;
    tool->next_free = __free_tools, __free_tools = tool;
}

HPEN CreatePen(int style, int width, COLORREF color) {
    __tool *pen = __new_tool(__PEN, style == PS_NULL ? __HOLLOW : style, color, 0);
    if (pen) pen->width = width;
    return pen;
}
HBRUSH CreateSolidBrush(COLORREF color) { return __new_tool(__BRUSH, __SOLID, color, 0); }
HBRUSH CreateHatchBrush(int hatch, COLORREF color) { return __new_tool(__BRUSH, hatch, color, 0); }

HGDIOBJ GetStockObject(int which) {
    static const COLORREF colors[] = {0xFFFFFF, 0xC0C0C0, 0x808080, 0x404040, 0, 0, 0xFFFFFF};
    static __tool *stock[DC_PEN + 1];
    if (which < 0 || which > DC_PEN) return NULL;
    if (!stock[which]) {
        BOOL is_pen = (which >= WHITE_PEN && which <= NULL_PEN) || which == DC_PEN;
        int kind = is_pen ? __PEN : which <= NULL_BRUSH || which == DC_BRUSH ? __BRUSH : __FONT;
        int style = which == NULL_BRUSH || which == NULL_PEN ? __HOLLOW : __SOLID;
        COLORREF color = which == DC_BRUSH ? 0xFFFFFF : which <= WHITE_PEN ? colors[which] : 0;
        stock[which] = __new_tool(kind, style, color, 0);
        /* It is never freed. */
        stock[which]->users = 1;
    }
    return stock[which];
}

HGDIOBJ SelectObject(HDC context, HGDIOBJ object) {
    __tool *dc = __tool_of(context, __CONTEXT), *tool = __tool_of(object, -1), *old;
    if (!dc || !tool || tool->kind == __CONTEXT) return NULL;
    old = dc->selected[tool->kind];
    if (!old && tool->kind == __BITMAP) return NULL;
    dc->selected[tool->kind] = tool;
    tool->users++;
    if (old) old->users--, __free_if_unused(old);
    return old;
}
BOOL DeleteObject(HGDIOBJ object) {
    __tool *tool = __tool_of(object, -1);
    if (!tool) return FALSE;
    for (int kind = 0; kind < __CONTEXT; kind++) {
        if (tool->selected[kind]) tool->selected[kind]->users--, __free_if_unused(tool->selected[kind]);
    }
    tool->is_deleted = TRUE;
    __free_if_unused(tool);
    return TRUE;
}

HDC __new_context(void) {
    __tool *dc = __new_tool(__CONTEXT, 0, 0, 0);
    if (!dc) return NULL;
    SelectObject(dc, GetStockObject(BLACK_PEN));
    SelectObject(dc, GetStockObject(WHITE_BRUSH));
    SelectObject(dc, GetStockObject(SYSTEM_FONT));
    dc->back_color = 0xFFFFFF, dc->back_mode = OPAQUE;
    return dc;
}
/* The console's window has a context of its own, which keeps its settings. It stands for the
 * desktop too. */
HDC GetDC(HWND window) {
    static HDC own;
    return own ? own : (own = __new_context());
}
int ReleaseDC(HWND window, HDC context) { return context == GetDC(window); }
BOOL DeleteDC(HDC context) { return context == GetDC(NULL) || DeleteObject(context); }
#define GetWindowDC GetDC

int GetDeviceCaps(HDC context, int which) {
    switch (which) {
    case HORZRES: return __DESKTOP_WIDTH;
    case VERTRES: return __DESKTOP_HEIGHT;
    case BITSPIXEL: return 32;
    case LOGPIXELSX: case LOGPIXELSY: return 96;
    default: return 0;
    }
}

COLORREF __change_color(unsigned *place, COLORREF color) {
    unsigned old = *place;
    *place = __swap_colors(color);
    return __swap_colors(old);
}
COLORREF SetTextColor(HDC context, COLORREF color) {
    __tool *dc = __tool_of(context, __CONTEXT);
    return dc ? __change_color(&dc->text_color, color) : CLR_INVALID;
}
COLORREF SetBkColor(HDC context, COLORREF color) {
    __tool *dc = __tool_of(context, __CONTEXT);
    return dc ? __change_color(&dc->back_color, color) : CLR_INVALID;
}
COLORREF SetDCPenColor(HDC context, COLORREF color) {
    return __change_color(&((__tool *)GetStockObject(DC_PEN))->color, color);
}
COLORREF SetDCBrushColor(HDC context, COLORREF color) {
    return __change_color(&((__tool *)GetStockObject(DC_BRUSH))->color, color);
}
int SetBkMode(HDC context, int mode) {
    __tool *dc = __tool_of(context, __CONTEXT);
    int old = dc ? dc->back_mode : 0;
    if (dc) dc->back_mode = mode;
    return old;
}

/* The natives take the size of a cell, and a rectangle. */
#define __CELL __font.dwFontSize.X, __font.dwFontSize.Y
void __fill_window(int cell_width, int cell_height, int x, int y, int width, int height, unsigned color);
void __draw_row_on_window(int cell_width, int cell_height, int x, int y, int width, int height,
                          const unsigned *colors);
unsigned __color_of_window(int cell_width, int cell_height, int x, int y, int width, int height);

void __fill_box(__tool *dc, int x, int y, int width, int height, unsigned color) {
    __tool *bitmap = dc->selected[__BITMAP];
    int left = __max(x, 0), right;
    if (!bitmap) {
        __fill_window(__CELL, x, y, width, height, color);
        return;
    }
    right = __min(x + width, bitmap->width);
    for (int row = __max(y, 0); row < y + height && row < bitmap->height; row++) {
        unsigned *pixels = bitmap->pixels + row * bitmap->stride;
        for (int column = left; column < right; column++) pixels[column] = color;
    }
}
/* CLR_INVALID outside. */
unsigned __color_at(__tool *dc, int x, int y) {
    __tool *bitmap = dc->selected[__BITMAP];
    if (!bitmap) return __color_of_window(__CELL, x, y, 1, 1);
    if (x < 0 || y < 0 || x >= bitmap->width || y >= bitmap->height) return CLR_INVALID;
    return bitmap->pixels[y * bitmap->stride + x] & 0xFFFFFF;
}

COLORREF SetPixel(HDC context, int x, int y, COLORREF color) {
    __tool *dc = __tool_of(context, __CONTEXT);
    if (!dc) return CLR_INVALID;
    __fill_box(dc, x, y, 1, 1, __swap_colors(color));
    return color;
}
BOOL SetPixelV(HDC context, int x, int y, COLORREF color) { return SetPixel(context, x, y, color) != CLR_INVALID; }
COLORREF GetPixel(HDC context, int x, int y) {
    __tool *dc = __tool_of(context, __CONTEXT);
    unsigned color = dc ? __color_at(dc, x, y) : CLR_INVALID;
    return color == CLR_INVALID ? color : __swap_colors(color);
}

#pragma offer "win32/gdi_bitmaps.h"
#pragma offer "win32/gdi_shapes.h"
#pragma offer "win32/gdi_text.h"
