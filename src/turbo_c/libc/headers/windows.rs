//! The headers of Windows, Visual C++ and Dev-C++, and the parts that they offer.

use super::Header;

/// Part of `windows.h`, or something that is built on it.
macro_rules! windows {
    ($name:literal) => {
        ($name, "#pragma modern\n#include <windows.h>\n")
    };
}

/// Part of the C library of Visual C++.
macro_rules! runtime {
    ($name:literal) => {
        modern!($name => "stdio.h", "stdlib.h", "math.h", "io.h")
    };
}

#[rustfmt::skip]
pub(super) const TABLE: &[Header] = &[
    own!("windows.h"), own!("tchar.h"), own!("_wintypes.h"), own!("winbgim.h"), own!("conio2.h"),
    own!("xinput.h"), modern!("conio.c" => "conio2.h"),
    modern!("pch.h" => "stdio.h"), modern!("stdafx.h" => "stdio.h", "tchar.h"),
    modern!("sdkddkver.h" =>), modern!("targetver.h" =>), modern!("winapifamily.h" =>),

    windows!("afx.h"), windows!("afxwin.h"), windows!("afxext.h"), windows!("afxcmn.h"),
    windows!("afxdisp.h"), windows!("afxdtctl.h"), windows!("afxcontrolbars.h"),
    windows!("atlbase.h"), windows!("atlstr.h"), windows!("basetsd.h"), windows!("commdlg.h"),
    windows!("consoleapi.h"), windows!("consoleapi2.h"), windows!("consoleapi3.h"),
    windows!("debugapi.h"), windows!("digitalv.h"), windows!("errhandlingapi.h"),
    windows!("fileapi.h"), windows!("handleapi.h"), windows!("libloaderapi.h"),
    windows!("lmcons.h"), windows!("mciapi.h"), windows!("minwinbase.h"), windows!("minwindef.h"),
    windows!("mmsystem.h"), windows!("playsoundapi.h"), windows!("processenv.h"),
    windows!("processthreadsapi.h"), windows!("profileapi.h"), windows!("psapi.h"),
    windows!("shellapi.h"), windows!("shlobj.h"), windows!("shlwapi.h"), windows!("stringapiset.h"),
    windows!("strsafe.h"), windows!("synchapi.h"), windows!("sysinfoapi.h"), windows!("timeapi.h"),
    windows!("tlhelp32.h"), windows!("utilapiset.h"), windows!("winbase.h"), windows!("wincon.h"),
    windows!("wincontypes.h"), windows!("windef.h"), windows!("windowsx.h"), windows!("winerror.h"),
    windows!("wingdi.h"), windows!("winnls.h"), windows!("winnt.h"), windows!("winreg.h"),
    windows!("winsock.h"), windows!("winsock2.h"), windows!("winuser.h"), windows!("ws2tcpip.h"),
    windows!("wtypes.h"), windows!("wtypesbase.h"),

    runtime!("corecrt.h"), runtime!("corecrt_io.h"), runtime!("corecrt_malloc.h"),
    runtime!("corecrt_math.h"), runtime!("corecrt_math_defines.h"), runtime!("corecrt_wstdio.h"),
    runtime!("crtdbg.h"), runtime!("crtdefs.h"), runtime!("vcruntime.h"),
    runtime!("vcruntime_string.h"),

    own!("win32/begin_thread.h"), own!("win32/buffers.h"), own!("win32/checked.h"),
    own!("win32/common_words.h"), own!("win32/console.h"), own!("win32/dialogs.h"),
    own!("win32/errors.h"), own!("win32/files.h"), own!("win32/find.h"), own!("win32/folders.h"),
    own!("win32/fonts.h"), own!("win32/gdi.h"),
    own!("win32/gdi_bitmaps.h"), own!("win32/gdi_shapes.h"), own!("win32/gdi_text.h"),
    own!("win32/input.h"), own!("win32/lacking.h"),
    own!("win32/memory.h"), own!("win32/messages.h"), own!("win32/mouse_messages.h"),
    own!("win32/narrow.h"),
    own!("win32/profile.h"), own!("win32/programs.h"), own!("win32/runtime.h"),
    own!("win32/send_input.h"), own!("win32/sound.h"), own!("win32/tchar.h"), own!("win32/text.h"),
    own!("win32/threads.h"), own!("win32/time.h"), own!("win32/types.h"), own!("win32/wide.h"),
    own!("win32/window.h"),
];
