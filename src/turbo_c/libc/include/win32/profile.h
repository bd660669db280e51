#pragma provides GetPrivateProfileString GetPrivateProfileStringA GetPrivateProfileStringW
#pragma provides GetPrivateProfileInt GetPrivateProfileIntA GetPrivateProfileIntW
#pragma provides WritePrivateProfileString WritePrivateProfileStringA WritePrivateProfileStringW
/* INI files. */
#pragma once
#include <win32/errors.h>

/* The whole text, to be freed. A missing file is empty. */
char *__read_profile(const char *path) {
    FILE *file = fopen(path, "r");
    long length = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    char *text = (char *)calloc(length + 1, 1);
    if (file) {
        rewind(file);
        if (text) fread(text, 1, length, file);
        fclose(file);
    }
    return text;
}

char *__next_line(char *line) { return line + strcspn(line, "\n") + (strchr(line, '\n') != NULL); }
char *__after_blanks(char *text) { return text + strspn(text, " \t"); }
/* What follows `name` and `end` at the start of the text, or else NULL. */
char *__after_name(char *text, const char *name, char end) {
    text = __after_blanks(text);
    if (strnicmp(text, name, strlen(name)) != 0) return NULL;
    text = __after_blanks(text + strlen(name));
    return *text == end ? __after_blanks(text + 1) : NULL;
}

/* Where a section and one of its keys lie. Each is NULL if it is missing. */
struct __profile_entry { char *section, *section_end, *line, *value; };
struct __profile_entry __find_entry(char *text, const char *section, const char *key) {
    struct __profile_entry found = {NULL};
    if (strncmp(text, "\xEF\xBB\xBF", 3) == 0) text += 3;
    for (char *line = text; *line; line = __next_line(line)) {
        char *start = __after_blanks(line);
        if (*start == '[' && found.section) break;
        if (*start == '[' && __after_name(start + 1, section, ']')) found.section = line;
        if (found.section && *start != '\n') found.section_end = __next_line(line);
        if (found.section && key && !found.value && (found.value = __after_name(start, key, '=')))
            found.line = line;
    }
    return found;
}

DWORD GetPrivateProfileString(const char *section, const char *key, const char *otherwise, char *to,
                              DWORD room, const char *path) {
    char *text, *value;
    int length;
    if (room == 0) return 0;
    snprintf(to, room, "%s", otherwise ? otherwise : "");
    if (!section || !key) return __refuse("GetPrivateProfileString", "lacks the lists of names");
    text = __read_profile(path);
    if (text && (value = __find_entry(text, section, key).value)) {
        for (length = strcspn(value, "\n"); length > 0 && isspace(value[length - 1] & 0xFF);) length--;
        if (length > 1 && strchr("\"'", *value) && value[length - 1] == *value) value++, length -= 2;
        snprintf(to, room, "%.*s", length, value);
    }
    free(text);
    return strlen(to);
}
UINT GetPrivateProfileInt(const char *section, const char *key, int otherwise, const char *path) {
    char value[32];
    if (!GetPrivateProfileString(section, key, "", value, sizeof value, path)) return otherwise;
    return strtoul(value, NULL, strnicmp(value, "0x", 2) == 0 ? 16 : 10);
}

/* With no value it removes the key, and with no key the section. */
BOOL WritePrivateProfileString(const char *section, const char *key, const char *value,
                               const char *path) {
    char *text = section ? __read_profile(path) : NULL, *cut, *rest;
    FILE *file = text ? fopen(path, "w") : NULL;
    struct __profile_entry old;
    if (!file) return free(text), __fail(ERROR_ACCESS_DENIED);
    old = __find_entry(text, section, key);
    cut = rest = old.section ? old.section_end : text + strlen(text);
    if (old.line) cut = old.line, rest = __next_line(old.line);
    if (old.section && !key) cut = old.section;
    fwrite(text, 1, cut - text, file);
    if (key && value) {
        if (cut > text && cut[-1] != '\n') fputc('\n', file);
        if (!old.section) fprintf(file, "[%s]\n", section);
        fprintf(file, "%s=%s\n", key, value);
    }
    fputs(rest, file);
    free(text);
    return fclose(file) == 0;
}

DWORD GetPrivateProfileStringW(const WCHAR *section, const WCHAR *key, const WCHAR *otherwise,
                               WCHAR *to, DWORD room, const WCHAR *path) {
    char value[4096];
    GetPrivateProfileString(__narrow(section), __narrow(key), __narrow(otherwise), value,
                            sizeof value, __narrow(path));
    swprintf(to, room, L"%hs", value);
    return room ? wcslen(to) : 0;
}
UINT GetPrivateProfileIntW(const WCHAR *section, const WCHAR *key, int otherwise, const WCHAR *path) {
    return GetPrivateProfileInt(__narrow(section), __narrow(key), otherwise, __narrow(path));
}
BOOL WritePrivateProfileStringW(const WCHAR *section, const WCHAR *key, const WCHAR *value,
                                const WCHAR *path) {
    return WritePrivateProfileString(__narrow(section), __narrow(key), __narrow(value), __narrow(path));
}
#define GetPrivateProfileStringA GetPrivateProfileString
#define GetPrivateProfileIntA GetPrivateProfileInt
#define WritePrivateProfileStringA WritePrivateProfileString
