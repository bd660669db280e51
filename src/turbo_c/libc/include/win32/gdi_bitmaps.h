#pragma provides CreateCompatibleDC CreateCompatibleBitmap CreateBitmap CreateDIBSection LoadImage
#pragma provides LoadImageA LoadImageW LoadBitmap LoadBitmapA LoadBitmapW BITMAP BitBlt StretchBlt
#pragma provides TransparentBlt PatBlt StretchDIBits SetDIBitsToDevice
/* GDI's bitmaps. Each has 32 bits a pixel. */
#pragma once
#include <win32/gdi.h>

enum { SRCCOPY = 0xCC0020, SRCAND = 0x8800C6, SRCPAINT = 0xEE0086, SRCINVERT = 0x660046 };
enum { NOTSRCCOPY = 0x330008, PATCOPY = 0xF00021, BLACKNESS = 0x42, WHITENESS = 0xFF0062 };
enum { DIB_RGB_COLORS, COLORONCOLOR = 3, HALFTONE, LR_DEFAULTCOLOR = 0, LR_CREATEDIBSECTION = 0x2000 };
typedef struct tagBITMAP {
    LONG bmType, bmWidth, bmHeight, bmWidthBytes;
    WORD bmPlanes, bmBitsPixel;
    void *bmBits;
} BITMAP;

HBITMAP CreateCompatibleBitmap(HDC context, int width, int height) {
    __tool *bitmap;
    if (width < 1 || height < 1 || width > 8192 || height > 8192) return NULL;
    bitmap = __new_tool(__BITMAP, 0, 0, width * height);
    if (bitmap) bitmap->width = bitmap->stride = width, bitmap->height = height;
    return bitmap;
}
HDC CreateCompatibleDC(HDC like) {
    static __tool *one_pixel;
    __tool *dc = (__tool *)__new_context();
    if (!one_pixel) (one_pixel = (__tool *)CreateCompatibleBitmap(like, 1, 1))->users++;
    if (dc) (dc->selected[__BITMAP] = one_pixel)->users++;
    return dc;
}
HBITMAP CreateBitmap(int width, int height, UINT planes, UINT bits, const void *pixels) {
    __tool *bitmap;
    if (bits != 32) return (HBITMAP)(size_t)__refuse("CreateBitmap", "fails unless a pixel has 32 bits");
    bitmap = (__tool *)CreateCompatibleBitmap(NULL, width, height);
    if (bitmap && pixels) memcpy(bitmap->pixels, pixels, 4 * width * height);
    return bitmap;
}
HBITMAP CreateDIBSection(HDC context, const BITMAPINFO *info, UINT usage, void **pixels, HANDLE file, DWORD offset) {
    const BITMAPINFOHEADER *header = &info->bmiHeader;
    __tool *bitmap = (__tool *)CreateBitmap(header->biWidth, labs(header->biHeight), 1, header->biBitCount, NULL);
    if (pixels) *pixels = bitmap ? bitmap->pixels : NULL;
    if (bitmap && header->biHeight > 0)
        bitmap->pixels += (bitmap->height - 1) * bitmap->width, bitmap->stride = -bitmap->width;
    return bitmap;
}
int GetObject(HGDIOBJ object, int size, void *to) {
    __tool *bitmap = __tool_of(object, __BITMAP);
    BITMAP about = {0, 0, 0, 0, 1, 32};
    if (!bitmap || size < (int)sizeof about) return 0;
    about.bmWidth = bitmap->width, about.bmHeight = bitmap->height, about.bmWidthBytes = 4 * bitmap->width;
    *(BITMAP *)to = about;
    return sizeof about;
}

/* Of 1 to 8 bits with a table of colours, or of 24 or 32. */
size_t __row_bytes(const BITMAPINFOHEADER *header) { return (header->biWidth * header->biBitCount + 31) / 32 * 4; }
HBITMAP __unpack_bitmap(const BITMAPINFOHEADER *header, const BYTE *rows) {
    const unsigned *table = (const unsigned *)((const BYTE *)header + header->biSize);
    int bits = header->biBitCount, is_plain = header->biCompression == BI_RGB || bits == 32;
    __tool *bitmap;
    if (!is_plain || (bits != 1 && bits != 4 && bits != 8 && bits != 24 && bits != 32))
        return (HBITMAP)(size_t)__refuse("LoadImage", "fails for a bitmap that is compressed, or has 16 bits");
    bitmap = (__tool *)CreateCompatibleBitmap(NULL, header->biWidth, labs(header->biHeight));
    for (int y = 0; bitmap && y < bitmap->height; y++) {
        const BYTE *row = rows + (header->biHeight > 0 ? bitmap->height - 1 - y : y) * __row_bytes(header);
        unsigned *to = bitmap->pixels + y * bitmap->width;
        if (bits == 32) memcpy(to, row, 4 * bitmap->width);
        for (int x = 0; bits < 32 && x < bitmap->width; x++) {
            const BYTE *from = row + x * bits / 8;
            to[x] = bits == 24 ? from[0] | from[1] << 8 | from[2] << 16
                               : table[*from >> (8 - bits - x * bits % 8) & ((1 << bits) - 1)];
        }
    }
    return bitmap;
}

/* Copies with one of the operations, in which the colour `clear` is left out. */
BOOL __copy_pixels(HDC target, RECT to, HDC source, RECT from, DWORD how, unsigned clear) {
    __tool *dc = __tool_of(target, __CONTEXT), *origin = __tool_of(source, __CONTEXT), *bitmap, *canvas;
    /* Here `right` and `bottom` are the width and the height. */
    int width = __min(to.right, 8192), height = __min(to.bottom, 8192);
    if (!dc || !origin) return FALSE;
    bitmap = origin->selected[__BITMAP], canvas = dc->selected[__BITMAP];
    for (int y = 0; y < height; y++) {
        int row = from.top + y * from.bottom / height;
        if (bitmap && how == SRCCOPY && clear == CLR_INVALID && from.right == width && from.left >= 0 && to.left >= 0) {
            const unsigned *pixels = bitmap->pixels + row * bitmap->stride + from.left;
            int count = __min(width, bitmap->width - from.left);
            if (canvas) count = __min(count, canvas->width - to.left);
            if (row < 0 || row >= bitmap->height || to.top + y < 0 || count <= 0) continue;
            if (!canvas) __draw_row_on_window(__CELL, to.left, to.top + y, count, 1, pixels);
            else if (to.top + y < canvas->height)
                memmove(canvas->pixels + (to.top + y) * canvas->stride + to.left, pixels, 4 * count);
            continue;
        }
        for (int x = 0; x < width; x++) {
            unsigned color = __color_at(origin, from.left + x * from.right / width, row);
            if (color == CLR_INVALID || color == clear) continue;
            if (how != SRCCOPY) {
                unsigned old = __color_at(dc, to.left + x, to.top + y);
                if (how == SRCAND) color &= old;
                if (how == SRCPAINT) color |= old;
                if (how == SRCINVERT) color ^= old;
                if (how == NOTSRCCOPY) color = ~color;
            }
            __fill_box(dc, to.left + x, to.top + y, 1, 1, color & 0xFFFFFF);
        }
    }
    return TRUE;
}

BOOL PatBlt(HDC context, int x, int y, int width, int height, DWORD how) {
    __tool *dc = __tool_of(context, __CONTEXT);
    if (how != BLACKNESS && how != WHITENESS && how != PATCOPY)
        return __refuse("BitBlt", "fails, since turbosnake lacks this operation");
    if (!dc) return FALSE;
    __fill_box(dc, x, y, width, height,
               how == PATCOPY ? dc->selected[__BRUSH]->color : how == WHITENESS ? 0xFFFFFF : 0);
    return TRUE;
}
BOOL StretchBlt(HDC target, int x, int y, int width, int height, HDC source, int from_x, int from_y,
                int from_width, int from_height, DWORD how) {
    RECT to = {x, y, width, height}, from = {from_x, from_y, from_width, from_height};
    if (how != SRCCOPY && how != SRCAND && how != SRCPAINT && how != SRCINVERT && how != NOTSRCCOPY)
        return PatBlt(target, x, y, width, height, how);
    return __copy_pixels(target, to, source, from, how, CLR_INVALID);
}
BOOL BitBlt(HDC target, int x, int y, int width, int height, HDC source, int from_x, int from_y, DWORD how) {
    return StretchBlt(target, x, y, width, height, source, from_x, from_y, width, height, how);
}
BOOL TransparentBlt(HDC target, int x, int y, int width, int height, HDC source, int from_x, int from_y,
                    int from_width, int from_height, UINT clear) {
    RECT to = {x, y, width, height}, from = {from_x, from_y, from_width, from_height};
    return __copy_pixels(target, to, source, from, SRCCOPY, __swap_colors(clear));
}
int SetStretchBltMode(HDC context, int mode) { return COLORONCOLOR; }

/* Draws part of a bitmap, and deletes it. */
BOOL __draw_once(HDC target, RECT to, HBITMAP bitmap, RECT from, DWORD how) {
    HDC source = CreateCompatibleDC(target);
    BOOL is_drawn = SelectObject(source, bitmap) && __copy_pixels(target, to, source, from, how, CLR_INVALID);
    DeleteObject(bitmap);
    DeleteDC(source);
    return is_drawn;
}
int StretchDIBits(HDC target, int x, int y, int width, int height, int from_x, int from_y, int from_width,
                  int from_height, const void *rows, const BITMAPINFO *info, UINT usage, DWORD how) {
    int from_top = info->bmiHeader.biHeight > 0 ? info->bmiHeader.biHeight - from_y - from_height : from_y;
    RECT to = {x, y, width, height}, from = {from_x, from_top, from_width, from_height};
    return __draw_once(target, to, __unpack_bitmap(&info->bmiHeader, (const BYTE *)rows), from, how) ? height : 0;
}
int SetDIBitsToDevice(HDC target, int x, int y, DWORD width, DWORD height, int from_x, int from_y, UINT first,
                      UINT count, const void *rows, const BITMAPINFO *info, UINT usage) {
    return StretchDIBits(target, x, y, width, height, from_x, from_y, width, height, rows, info, usage, SRCCOPY);
}

HBITMAP __read_bitmap(const char *path) {
    /* With this much to spare, a table of colours that is cut short stays inside the block. */
    enum { SPARE = 2048 };
    FILE *file = fopen(path, "rb");
    size_t size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    BITMAPFILEHEADER *start = (BITMAPFILEHEADER *)calloc(size + SPARE, 1);
    const BITMAPINFOHEADER *header = (const BITMAPINFOHEADER *)(start + 1);
    HBITMAP bitmap = NULL;
    if (file && start) rewind(file), fread(start, 1, size, file);
    if (file) fclose(file);
    if (start && memcmp(start, "BM", 2) == 0 && header->biSize < 256 && header->biWidth <= 8192 &&
        start->bfOffBits + (ULONGLONG)__row_bytes(header) * labs(header->biHeight) <= size)
        bitmap = __unpack_bitmap(header, (const BYTE *)start + start->bfOffBits);
    else SetLastError(ERROR_FILE_NOT_FOUND);
    free(start);
    return bitmap;
}
HBITMAP LoadBitmap(HINSTANCE module, const void *name) {
    return (HBITMAP)(size_t)__refuse("LoadBitmap", "finds nothing, since turbosnake reads no .rc file");
}
HANDLE LoadImage(HINSTANCE module, const char *path, UINT kind, int width, int height, UINT flags) {
    __tool *bitmap;
    HBITMAP scaled;
    HDC context;
    if (kind != IMAGE_BITMAP) return NULL;
    if (!(flags & LR_LOADFROMFILE)) return LoadBitmap(module, path);
    bitmap = (__tool *)__read_bitmap(path);
    if (bitmap && width > 0 && height > 0 && (scaled = CreateCompatibleBitmap(NULL, width, height))) {
        RECT to = {0, 0, width, height}, from = {0, 0, bitmap->width, bitmap->height};
        SelectObject(context = CreateCompatibleDC(NULL), scaled);
        __draw_once(context, to, bitmap, from, SRCCOPY);
        DeleteDC(context);
        return scaled;
    }
    return bitmap;
}
HANDLE LoadImageW(HINSTANCE module, const WCHAR *path, UINT kind, int width, int height, UINT flags) {
    return LoadImage(module, flags & LR_LOADFROMFILE ? __narrow(path) : NULL, kind, width, height, flags);
}
#define LoadImageA LoadImage
#define LoadBitmapA LoadBitmap
#define LoadBitmapW LoadBitmap
#define GetObjectA GetObject
#define GetObjectW GetObject
