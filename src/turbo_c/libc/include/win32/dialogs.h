#pragma provides MessageBox MessageBoxA MessageBoxW MessageBoxEx MessageBoxExA MessageBoxExW
#pragma provides MessageBeep
/* There are no dialogs, so the text of a message box is printed, and a key answers. */
#pragma once

enum { MB_OK, MB_OKCANCEL, MB_ABORTRETRYIGNORE, MB_YESNOCANCEL, MB_YESNO, MB_RETRYCANCEL, MB_CANCELTRYCONTINUE };
enum {
    MB_ICONERROR = 16, MB_ICONSTOP = 16, MB_ICONHAND = 16, MB_ICONQUESTION = 32,
    MB_ICONWARNING = 48, MB_ICONEXCLAMATION = 48, MB_ICONINFORMATION = 64, MB_ICONASTERISK = 64,
    MB_USERICON = 128, MB_DEFBUTTON1 = 0, MB_DEFBUTTON2 = 0x100, MB_DEFBUTTON3 = 0x200,
    MB_APPLMODAL = 0, MB_SYSTEMMODAL = 0x1000, MB_TASKMODAL = 0x2000, MB_HELP = 0x4000,
    MB_SETFOREGROUND = 0x10000, MB_DEFAULT_DESKTOP_ONLY = 0x20000, MB_TOPMOST = 0x40000,
    MB_RIGHT = 0x80000, MB_RTLREADING = 0x100000, MB_SERVICE_NOTIFICATION = 0x200000
};
enum { IDOK = 1, IDCANCEL, IDABORT, IDRETRY, IDIGNORE, IDYES, IDNO, IDTRYAGAIN = 10, IDCONTINUE };

int __answer_box(UINT style) {
    /* For each set of buttons: a prompt, the key of each button, their answers, and that of Esc. */
    static const struct { const char *prompt, *keys; char answers[3], on_escape; } sets[] = {
        {"Enter", "", {IDOK}, IDOK},
        {"Enter/Esc", "", {IDOK}, IDCANCEL},
        {"Abort/Retry/Ignore", "ari", {IDABORT, IDRETRY, IDIGNORE}, IDABORT},
        {"Y/N/Esc", "ync", {IDYES, IDNO, IDCANCEL}, IDCANCEL},
        {"Y/N", "yn", {IDYES, IDNO}, IDNO},
        {"Enter/Esc", "", {IDRETRY}, IDCANCEL},
        {"Esc/Try again/Continue", "\x1Btc", {IDCANCEL, IDTRYAGAIN, IDCONTINUE}, IDCANCEL}};
    UINT set = (style & 15) <= MB_CANCELTRYCONTINUE ? style & 15 : MB_OK;
    UINT by_default = (style >> 8 & 3) < strlen(sets[set].keys) ? style >> 8 & 3 : 0;
    int answer = 0;
    printf(" [%s]", sets[set].prompt);
    while (!answer) {
        int key = tolower(getch());
        const char *found = key ? strchr(sets[set].keys, key) : NULL;
        if (found) answer = sets[set].answers[found - sets[set].keys];
        if (key == '\r') answer = sets[set].answers[by_default];
        if (key == 0x1B) answer = sets[set].on_escape;
    }
    putchar('\n');
    return answer;
}

int MessageBox(HWND owner, const char *text, const void *caption, UINT style) {
    printf("%s", text ? text : "");
    return __answer_box(style);
}
int MessageBoxW(HWND owner, const WCHAR *text, const void *caption, UINT style) {
    printf("%ls", text ? text : L"");
    return __answer_box(style);
}
#define MessageBoxA MessageBox
#define MessageBoxEx(owner, text, caption, style, language) MessageBox(owner, text, caption, style)
#define MessageBoxExA MessageBoxEx
#define MessageBoxExW MessageBoxEx

BOOL MessageBeep(UINT kind) { return putch('\a'), TRUE; }
