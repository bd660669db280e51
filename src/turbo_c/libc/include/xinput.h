/* Gamepads, of which none is connected. */
#pragma once
#pragma modern
enum { XUSER_MAX_COUNT = 4, ERROR_DEVICE_NOT_CONNECTED = 1167 };
enum {
    XINPUT_GAMEPAD_DPAD_UP = 1, XINPUT_GAMEPAD_DPAD_DOWN = 2, XINPUT_GAMEPAD_DPAD_LEFT = 4,
    XINPUT_GAMEPAD_DPAD_RIGHT = 8, XINPUT_GAMEPAD_START = 16, XINPUT_GAMEPAD_BACK = 32,
    XINPUT_GAMEPAD_LEFT_THUMB = 64, XINPUT_GAMEPAD_RIGHT_THUMB = 128,
    XINPUT_GAMEPAD_LEFT_SHOULDER = 256, XINPUT_GAMEPAD_RIGHT_SHOULDER = 512,
    XINPUT_GAMEPAD_A = 0x1000, XINPUT_GAMEPAD_B = 0x2000, XINPUT_GAMEPAD_X = 0x4000,
    XINPUT_GAMEPAD_Y = 0x8000, XINPUT_GAMEPAD_LEFT_THUMB_DEADZONE = 7849,
    XINPUT_GAMEPAD_RIGHT_THUMB_DEADZONE = 8689, XINPUT_GAMEPAD_TRIGGER_THRESHOLD = 30
};
typedef struct {
    unsigned short wButtons;
    unsigned char bLeftTrigger, bRightTrigger;
    short sThumbLX, sThumbLY, sThumbRX, sThumbRY;
} XINPUT_GAMEPAD;
typedef struct { unsigned long dwPacketNumber; XINPUT_GAMEPAD Gamepad; } XINPUT_STATE;
typedef struct { unsigned short wLeftMotorSpeed, wRightMotorSpeed; } XINPUT_VIBRATION;

int XInputGetState(int player, XINPUT_STATE *state) { return ERROR_DEVICE_NOT_CONNECTED; }
int XInputSetState(int player, XINPUT_VIBRATION *motors) { return ERROR_DEVICE_NOT_CONNECTED; }
#include <windows.h>
