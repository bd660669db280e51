#pragma provides TextOut TextOutA TextOutW DrawText DrawTextA DrawTextW CreateFont CreateFontA
#pragma provides CreateFontW CreateFontIndirect CreateFontIndirectA CreateFontIndirectW LOGFONT
/* GDI's text. Every font is the console's own, at the height that is asked for. */
#pragma once
#include <win32/gdi.h>
#include <win32/text.h>

enum {
    ANSI_CHARSET, DEFAULT_CHARSET, HANGEUL_CHARSET = 129, GB2312_CHARSET = 134, RUSSIAN_CHARSET = 204,
    OEM_CHARSET = 255, OUT_DEFAULT_PRECIS = 0, OUT_TT_PRECIS = 4, OUT_OUTLINE_PRECIS = 8,
    CLIP_DEFAULT_PRECIS = 0, DEFAULT_QUALITY = 0, PROOF_QUALITY = 2, NONANTIALIASED_QUALITY,
    ANTIALIASED_QUALITY, CLEARTYPE_QUALITY, DEFAULT_PITCH = 0, FIXED_PITCH, VARIABLE_PITCH,
    DT_LEFT = 0, DT_TOP = 0, DT_CENTER, DT_RIGHT, DT_VCENTER = 4, DT_BOTTOM = 8, DT_SINGLELINE = 32,
    DT_NOCLIP = 256
};
typedef struct tagLOGFONT {
    LONG lfHeight, lfWidth, lfEscapement, lfOrientation, lfWeight;
    BYTE lfItalic, lfUnderline, lfStrikeOut, lfCharSet, lfOutPrecision, lfClipPrecision, lfQuality;
    BYTE lfPitchAndFamily;
    TCHAR lfFaceName[LF_FACESIZE];
} LOGFONT;

HFONT CreateFont(int height, int width, ...) {
    __tool *font = __new_tool(__FONT, 0, 0, 0);
    if (font) font->height = abs(height), font->width = abs(width);
    return font;
}
HFONT CreateFontIndirect(const LOGFONT *font) { return CreateFont(font->lfHeight, font->lfWidth); }

SIZE __letter_size(const __tool *dc) {
    const __tool *font = dc->selected[__FONT];
    SIZE size = {font->width, font->height ? font->height : 16};
    if (size.cx == 0) size.cx = (size.cy + 1) / 2;
    return size;
}
int __glyph_rows(WCHAR character, BYTE *rows);
int __text_width(const __tool *dc, const WCHAR *text, int length) {
    BYTE rows[32];
    int cells = 0;
    while (length-- > 0) cells += __glyph_rows(*text++, rows);
    return cells * __letter_size(dc).cx;
}

void __draw_glyph(__tool *dc, int x, int y, const BYTE *rows) {
    SIZE size = __letter_size(dc);
    if (dc->back_mode == OPAQUE) __fill_box(dc, x, y, size.cx, size.cy, dc->back_color);
    for (int row = 0; row < 16; row++) {
        for (int column = 0; column < 8; column++) {
            int left = column * size.cx / 8, top = row * size.cy / 16;
            if (rows[row] << column & 0x80)
                __fill_box(dc, x + left, y + top, __max((column + 1) * size.cx / 8 - left, 1),
                           __max((row + 1) * size.cy / 16 - top, 1), dc->text_color);
        }
    }
}
BOOL TextOutW(HDC context, int x, int y, const WCHAR *text, int length) {
    __tool *dc = __tool_of(context, __CONTEXT);
    BYTE rows[32];
    for (int i = 0; dc && i < length; i++) {
        for (int cell = 0, count = __glyph_rows(text[i], rows); cell < count; cell++) {
            __draw_glyph(dc, x, y, rows + 16 * cell);
            x += __letter_size(dc).cx;
        }
    }
    return dc != NULL;
}
int DrawTextW(HDC context, const WCHAR *text, int length, RECT *area, UINT format) {
    __tool *dc = __tool_of(context, __CONTEXT);
    int y = area->top, height = dc ? __letter_size(dc).cy : 0;
    if (length < 0) length = wcslen(text);
    if (format & DT_SINGLELINE && format & DT_VCENTER) y = (area->top + area->bottom - height) / 2;
    if (format & DT_SINGLELINE && format & DT_BOTTOM) y = area->bottom - height;
    for (int start = 0, end; dc && start < length; start = end + 1, y += height) {
        int spare;
        for (end = start; end < length && text[end] != '\n';) end++;
        spare = area->right - area->left - __text_width(dc, text + start, end - start);
        TextOutW(dc, area->left + (format & DT_CENTER ? spare / 2 : format & DT_RIGHT ? spare : 0), y,
                 text + start, end - start);
    }
    return y - area->top;
}

WCHAR __text_to_draw[2048];
int __widen_to_draw(const char *text, int length) {
    if (length < 0) length = strlen(text);
    return MultiByteToWideChar(CP_ACP, 0, text, __min(length, 2048), __text_to_draw, 2048);
}
BOOL TextOut(HDC context, int x, int y, const char *text, int length) {
    return TextOutW(context, x, y, __text_to_draw, __widen_to_draw(text, length));
}
int DrawText(HDC context, const char *text, int length, RECT *area, UINT format) {
    return DrawTextW(context, __text_to_draw, __widen_to_draw(text, length), area, format);
}
#define TextOutA TextOut
#define DrawTextA DrawText
#define CreateFontA CreateFont
#define CreateFontW CreateFont
#define CreateFontIndirectA CreateFontIndirect
#define CreateFontIndirectW CreateFontIndirect
