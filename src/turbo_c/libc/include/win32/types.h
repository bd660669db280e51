#pragma provides INT8 INT16 INT32 UINT8 UINT16 UINT32 LONG32 LONG64 ULONG32 ULONG64 DWORD32
#pragma provides DWORDLONG SSIZE_T DOUBLE CCHAR PBOOL PBYTE PUCHAR PSHORT PUSHORT PWORD PINT LPINT
#pragma provides PUINT PLONG LPLONG PULONG PFLOAT PWCHAR PWCH LPWCH LPCH LPCCH LPCWCH PHANDLE LPHANDLE
#pragma provides PLARGE_INTEGER ULARGE_INTEGER SIZE LPSIZE PSIZE POINTS POINTF ATOM LCID LANGID
#pragma provides BITMAPFILEHEADER BITMAPINFOHEADER BITMAPINFO RGBQUAD RGBTRIPLE BI_RGB
#pragma provides MAXBYTE MAXWORD MAXDWORD MINCHAR MAXCHAR MINSHORT MAXSHORT MINLONG MAXLONG MAXINT
#pragma provides MAXUINT MININT MAKEWORD MAKELONG MAKELPARAM MAKEWPARAM MAKELANGID ARRAYSIZE
#pragma provides UNREFERENCED_PARAMETER GetRValue GetGValue GetBValue MulDiv SUCCEEDED FAILED S_OK
#pragma provides S_FALSE E_FAIL E_INVALIDARG IN OUT OPTIONAL FAR NEAR PASCAL WINAPIV
#pragma provides SetRect SetRectEmpty CopyRect OffsetRect InflateRect IsRectEmpty EqualRect PtInRect
#pragma provides IntersectRect
/* The rarer types of windows.h, and the arithmetic on them. */
#pragma once
#include <limits.h>

#define IN
#define OUT
#define OPTIONAL
#define FAR
#define NEAR
#define PASCAL
#define WINAPIV

typedef signed char INT8;
typedef char CCHAR, *LPCH;
typedef const char *LPCCH;
typedef short INT16, *PSHORT;
typedef int INT32, LONG32, *PBOOL, *PINT, *LPINT;
typedef unsigned UINT32, ULONG32, DWORD32, *PUINT;
typedef BYTE UINT8, *PBYTE, *PUCHAR;
typedef WORD UINT16, ATOM, LANGID, *PUSHORT, *PWORD;
typedef LONG SSIZE_T, *PLONG, *LPLONG;
typedef ULONG LCID, *PULONG;
typedef LONGLONG LONG64;
typedef ULONGLONG ULONG64, DWORDLONG;
typedef float *PFLOAT;
typedef double DOUBLE;
typedef WCHAR *PWCHAR, *PWCH, *LPWCH;
typedef const WCHAR *LPCWCH;
typedef HANDLE *PHANDLE, *LPHANDLE;
typedef LARGE_INTEGER *PLARGE_INTEGER;
typedef union { struct { unsigned LowPart, HighPart; }; ULONGLONG QuadPart; } ULARGE_INTEGER;
typedef struct tagSIZE { LONG cx, cy; } SIZE, *LPSIZE, *PSIZE;
typedef struct tagPOINTS { SHORT x, y; } POINTS;
typedef struct _POINTFLOAT { FLOAT x, y; } POINTF;

/* The layout of a BMP file. */
enum { BI_RGB };
typedef struct __attribute__((packed)) tagBITMAPFILEHEADER {
    WORD bfType;
    DWORD bfSize;
    WORD bfReserved1, bfReserved2;
    DWORD bfOffBits;
} BITMAPFILEHEADER;
typedef struct tagBITMAPINFOHEADER {
    DWORD biSize;
    LONG biWidth, biHeight;
    WORD biPlanes, biBitCount;
    DWORD biCompression, biSizeImage;
    LONG biXPelsPerMeter, biYPelsPerMeter;
    DWORD biClrUsed, biClrImportant;
} BITMAPINFOHEADER;
typedef struct tagRGBQUAD { BYTE rgbBlue, rgbGreen, rgbRed, rgbReserved; } RGBQUAD;
typedef struct tagRGBTRIPLE { BYTE rgbtBlue, rgbtGreen, rgbtRed; } RGBTRIPLE;
typedef struct tagBITMAPINFO { BITMAPINFOHEADER bmiHeader; RGBQUAD bmiColors[1]; } BITMAPINFO;

enum { MAXBYTE = 0xFF, MAXWORD = 0xFFFF, MINCHAR = 0x80, MAXCHAR = 0x7F, MINSHORT = 0x8000 };
enum { MININT = INT_MIN, S_OK = 0, S_FALSE, E_FAIL = (int)0x80004005, E_INVALIDARG = (int)0x80070057 };
#ifndef MAXINT
enum { MAXSHORT = SHRT_MAX, MAXINT = INT_MAX, MAXLONG = INT_MAX };
#endif
#define MINLONG 0x80000000
#define MAXDWORD 0xFFFFFFFF
#define MAXUINT 0xFFFFFFFF

#define SUCCEEDED(result) ((HRESULT)(result) >= 0)
#define FAILED(result) ((HRESULT)(result) < 0)
#define MAKEWORD(low, high) ((WORD)((BYTE)(low) | (BYTE)(high) << 8))
#define MAKELONG(low, high) ((LONG)((WORD)(low) | (DWORD)(WORD)(high) << 16))
#define MAKELPARAM MAKELONG
#define MAKEWPARAM MAKELONG
#define MAKELANGID(language, variant) ((variant) << 10 | (language))
#define ARRAYSIZE _countof
#define UNREFERENCED_PARAMETER(name) ((void)(name))
#define GetRValue(color) ((BYTE)(color))
#define GetGValue(color) ((BYTE)((color) >> 8))
#define GetBValue(color) ((BYTE)((color) >> 16))

int MulDiv(int number, int times, int over) {
    long long product = (long long)number * times;
    if (over == 0) return -1;
    return (product + ((product < 0) == (over < 0) ? over : -over) / 2) / over;
}

BOOL SetRect(RECT *area, int left, int top, int right, int bottom) {
    area->left = left, area->top = top, area->right = right, area->bottom = bottom;
    return TRUE;
}
BOOL SetRectEmpty(RECT *area) { return SetRect(area, 0, 0, 0, 0); }
BOOL CopyRect(RECT *to, const RECT *from) { return *to = *from, TRUE; }
BOOL OffsetRect(RECT *area, int x, int y) {
    return SetRect(area, area->left + x, area->top + y, area->right + x, area->bottom + y);
}
BOOL InflateRect(RECT *area, int x, int y) {
    return SetRect(area, area->left - x, area->top - y, area->right + x, area->bottom + y);
}
BOOL IsRectEmpty(const RECT *area) { return area->right <= area->left || area->bottom <= area->top; }
BOOL EqualRect(const RECT *a, const RECT *b) { return memcmp(a, b, sizeof *a) == 0; }
BOOL PtInRect(const RECT *area, POINT at) {
    return at.x >= area->left && at.x < area->right && at.y >= area->top && at.y < area->bottom;
}
BOOL IntersectRect(RECT *to, const RECT *a, const RECT *b) {
    SetRect(to, __max(a->left, b->left), __max(a->top, b->top), __min(a->right, b->right),
            __min(a->bottom, b->bottom));
    if (!IsRectEmpty(to)) return TRUE;
    SetRectEmpty(to);
    return FALSE;
}
