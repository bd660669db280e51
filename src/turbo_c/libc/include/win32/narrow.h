/* How the W form of a function calls the narrow one. */
#pragma once
#include <wchar.h>

/* The result lasts for three more calls. */
const char *__narrow(const wchar_t *text) {
    static char *copies[4];
    static int count;
    char **copy = &copies[count++ % 4];
    size_t size;
    if (!text) return NULL;
    size = wcstombs(NULL, text, 0) + 1;
    *copy = (char *)realloc(*copy, size);
    wcstombs(*copy, text, size);
    return *copy;
}

/* Each copies a text and returns its length. If it does not fit, it returns the room needed. */
unsigned __give_text(char *to, unsigned room, const char *text) {
    return strlen(text) < room ? strlen(strcpy(to, text)) : strlen(text) + 1;
}
unsigned __give_wide_text(wchar_t *to, unsigned room, const char *text) {
    size_t length = mbstowcs(NULL, text, 0);
    return length < room ? mbstowcs(to, text, room) : length + 1;
}
