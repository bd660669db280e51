#pragma provides PlaySound PlaySoundA PlaySoundW sndPlaySound sndPlaySoundA sndPlaySoundW
#pragma provides mciSendString mciSendStringA mciSendStringW mciSendCommand mciSendCommandA
#pragma provides mciSendCommandW mciGetErrorString mciGetErrorStringA mciGetErrorStringW MCIERROR
#pragma provides MCI_OPEN_PARMS MCI_PLAY_PARMS waveOutSetVolume waveOutGetVolume waveOutGetNumDevs
#pragma provides midiOutOpen midiOutShortMsg midiOutClose midiOutGetNumDevs HMIDIOUT
#pragma provides joyGetNumDevs joyGetPos joyGetPosEx
/* Sound files, MIDI and joysticks. They fail as on a computer with no such device. */
#pragma once
#include <win32/narrow.h>

enum {
    SND_SYNC = 0, SND_ASYNC = 1, SND_NODEFAULT = 2, SND_MEMORY = 4, SND_LOOP = 8, SND_NOSTOP = 16,
    SND_PURGE = 64, SND_APPLICATION = 128, SND_NOWAIT = 0x2000, SND_ALIAS = 0x10000,
    SND_FILENAME = 0x20000, SND_RESOURCE = 0x40004, SND_ALIAS_ID = 0x110000, SND_SYSTEM = 0x200000
};
enum { MMSYSERR_NOERROR, MMSYSERR_NODRIVER = 6, MCIERR_DEVICE_NOT_INSTALLED = 306 };

int __play_nothing(const char *function, int error) {
    __warn(function, "plays nothing, since turbosnake has only the PC speaker");
    return error;
}

/* With no sound, it stops the one that is playing. */
BOOL PlaySound(const void *sound, HMODULE module, DWORD flags) {
    return sound ? __play_nothing("PlaySound", FALSE) : TRUE;
}
BOOL sndPlaySound(const void *sound, UINT flags) { return PlaySound(sound, NULL, flags); }
#define PlaySoundA PlaySound
#define PlaySoundW PlaySound
#define sndPlaySoundA sndPlaySound
#define sndPlaySoundW sndPlaySound

typedef DWORD MCIERROR;
typedef UINT MCIDEVICEID;
MCIERROR mciSendString(const char *command, char *reply, UINT room, HWND window) {
    if (reply && room) *reply = 0;
    return __play_nothing("mciSendString", MCIERR_DEVICE_NOT_INSTALLED);
}
MCIERROR mciSendStringW(const WCHAR *command, WCHAR *reply, UINT room, HWND window) {
    if (reply && room) *reply = 0;
    return mciSendString("", NULL, 0, window);
}
BOOL mciGetErrorString(MCIERROR error, char *to, UINT room) {
    return __give_text(to, room, error ? "There is no sound device." : "No error.") < room;
}
BOOL mciGetErrorStringW(MCIERROR error, WCHAR *to, UINT room) {
    char text[32];
    return mciGetErrorString(error, text, sizeof text) && __give_wide_text(to, room, text) < room;
}
#define mciSendStringA mciSendString
#define mciGetErrorStringA mciGetErrorString

enum {
    MCI_OPEN = 0x803, MCI_CLOSE, MCI_PLAY = 0x806, MCI_SEEK, MCI_STOP, MCI_PAUSE, MCI_SET = 0x80D,
    MCI_STATUS = 0x814, MCI_RESUME = 0x855, MCI_SETAUDIO = 0x873,
    MCI_NOTIFY = 1, MCI_WAIT, MCI_FROM = 4, MCI_TO = 8, MCI_OPEN_SHAREABLE = 0x100,
    MCI_OPEN_ELEMENT = 0x200, MCI_OPEN_ALIAS = 0x400, MCI_OPEN_TYPE_ID = 0x1000,
    MCI_OPEN_TYPE = 0x2000, MCI_SEEK_TO_START = 0x100, MCI_SEEK_TO_END = 0x200,
    MCI_STATUS_ITEM = 0x100, MCI_STATUS_LENGTH = 1, MCI_STATUS_POSITION, MCI_STATUS_MODE = 4,
    MCI_MODE_STOP = 525, MCI_MODE_PLAY, MCI_MODE_PAUSE = 529, MCI_DGV_PLAY_REPEAT = 0x10000,
    MCI_DGV_SETAUDIO_VOLUME = 0x4002, MCI_DGV_SETAUDIO_ITEM = 0x800000,
    MCI_DGV_SETAUDIO_VALUE = 0x1000000, MCI_ALL_DEVICE_ID = -1
};
/* The names are never read, so they may be narrow or wide. */
typedef struct {
    DWORD_PTR dwCallback;
    MCIDEVICEID wDeviceID;
    const void *lpstrDeviceType, *lpstrElementName, *lpstrAlias;
} MCI_OPEN_PARMS, MCI_OPEN_PARMSA, MCI_OPEN_PARMSW;
typedef struct { DWORD_PTR dwCallback; DWORD dwFrom, dwTo; } MCI_PLAY_PARMS;
typedef struct { DWORD_PTR dwCallback; DWORD dwTo; } MCI_SEEK_PARMS;
typedef struct { DWORD_PTR dwCallback; } MCI_GENERIC_PARMS;
typedef struct { DWORD_PTR dwCallback, dwReturn; DWORD dwItem, dwTrack; } MCI_STATUS_PARMS;
typedef struct { DWORD_PTR dwCallback; DWORD dwItem, dwValue, dwOver; } MCI_DGV_SETAUDIO_PARMS;
MCIERROR mciSendCommand(MCIDEVICEID device, UINT command, DWORD_PTR flags, DWORD_PTR details) {
    return __play_nothing("mciSendCommand", MCIERR_DEVICE_NOT_INSTALLED);
}
#define mciSendCommandA mciSendCommand
#define mciSendCommandW mciSendCommand

typedef HANDLE HWAVEOUT, HMIDIOUT;
enum { CALLBACK_NULL, MIDI_MAPPER = -1, WAVE_MAPPER = -1 };
UINT waveOutGetNumDevs(void) { return 0; }
MMRESULT waveOutSetVolume(HWAVEOUT device, DWORD volume) { return MMSYSERR_NODRIVER; }
MMRESULT waveOutGetVolume(HWAVEOUT device, DWORD *volume) { return MMSYSERR_NODRIVER; }
UINT midiOutGetNumDevs(void) { return 0; }
MMRESULT midiOutOpen(HMIDIOUT *device, UINT number, DWORD_PTR callback, DWORD_PTR data, DWORD flags) {
    *device = NULL;
    return __play_nothing("midiOutOpen", MMSYSERR_NODRIVER);
}
MMRESULT midiOutShortMsg(HMIDIOUT device, DWORD message) { return MMSYSERR_NODRIVER; }
MMRESULT midiOutClose(HMIDIOUT device) { return MMSYSERR_NODRIVER; }

enum { JOYSTICKID1, JOYSTICKID2, JOYERR_NOERROR = 0, JOYERR_UNPLUGGED = 167, JOY_RETURNALL = 255 };
enum { JOY_BUTTON1 = 1, JOY_BUTTON2 = 2, JOY_BUTTON3 = 4, JOY_BUTTON4 = 8 };
typedef struct { UINT wXpos, wYpos, wZpos, wButtons; } JOYINFO;
typedef struct {
    DWORD dwSize, dwFlags, dwXpos, dwYpos, dwZpos, dwRpos, dwUpos, dwVpos, dwButtons;
    DWORD dwButtonNumber, dwPOV, dwReserved1, dwReserved2;
} JOYINFOEX;
UINT joyGetNumDevs(void) { return 0; }
MMRESULT joyGetPos(UINT joystick, JOYINFO *info) { return JOYERR_UNPLUGGED; }
MMRESULT joyGetPosEx(UINT joystick, JOYINFOEX *info) { return JOYERR_UNPLUGGED; }
