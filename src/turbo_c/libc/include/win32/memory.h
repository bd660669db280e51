#pragma provides GetProcessHeap HeapAlloc HeapFree GlobalAlloc GlobalFree LocalAlloc LocalFree
#pragma provides SecureZeroMemory RtlZeroMemory RtlSecureZeroMemory OpenClipboard
/* Windows' heaps are all `malloc`'s, and their blocks never move. */
#pragma once
#include <win32/errors.h>

enum { HEAP_ZERO_MEMORY = 8, GMEM_FIXED = 0, GMEM_MOVEABLE = 2, GMEM_ZEROINIT = 64, GMEM_DDESHARE = 0x2000 };
enum { GPTR = 64, GHND = 66, LMEM_FIXED = 0, LMEM_ZEROINIT = 64, LPTR = 64 };
#define SecureZeroMemory ZeroMemory
#define RtlZeroMemory ZeroMemory
#define RtlSecureZeroMemory ZeroMemory

HANDLE GetProcessHeap(void) { return (HANDLE)1; }
void *HeapAlloc(HANDLE heap, DWORD flags, SIZE_T size) { return calloc(1, size); }
void *HeapReAlloc(HANDLE heap, DWORD flags, void *block, SIZE_T size) { return realloc(block, size); }
BOOL HeapFree(HANDLE heap, DWORD flags, void *block) { return free(block), TRUE; }
HGLOBAL GlobalAlloc(UINT flags, SIZE_T size) { return calloc(1, size); }
void *GlobalLock(HGLOBAL block) { return block; }
BOOL GlobalUnlock(HGLOBAL block) { return FALSE; }
HGLOBAL GlobalFree(HGLOBAL block) {
    free(block);
    return NULL;
}
HLOCAL LocalAlloc(UINT flags, SIZE_T size) { return GlobalAlloc(flags, size); }
HLOCAL LocalFree(HLOCAL block) { return GlobalFree(block); }

enum { CF_TEXT = 1, CF_UNICODETEXT = 13 };
BOOL OpenClipboard(HWND owner) {
    return __refuse("OpenClipboard", "fails, since the clipboard is the user's own");
}
BOOL CloseClipboard(void) { return FALSE; }
BOOL EmptyClipboard(void) { return FALSE; }
BOOL IsClipboardFormatAvailable(UINT format) { return FALSE; }
HANDLE GetClipboardData(UINT format) { return NULL; }
HANDLE SetClipboardData(UINT format, HANDLE data) { return NULL; }
