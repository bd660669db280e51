#pragma provides bioscom biosprint biosdisk _bios_serialcom _bios_printer _bios_disk diskinfo_t
/* The BIOS's calls for devices, of which none is attached. */
#pragma once
enum { _COM_INIT, _COM_SEND, _COM_RECEIVE, _COM_STATUS };
enum { _COM_CHR7 = 2, _COM_CHR8, _COM_STOP1 = 0, _COM_STOP2 = 4 };
enum { _COM_NOPARITY, _COM_ODDPARITY = 8, _COM_EVENPARITY = 24 };
enum {
    _COM_110, _COM_150 = 32, _COM_300 = 64, _COM_600 = 96, _COM_1200 = 128, _COM_2400 = 160,
    _COM_4800 = 192, _COM_9600 = 224
};
enum { _PRINTER_WRITE, _PRINTER_INIT, _PRINTER_STATUS };
enum { _DISK_RESET, _DISK_STATUS, _DISK_READ, _DISK_WRITE, _DISK_VERIFY, _DISK_FORMAT };
struct diskinfo_t { unsigned drive, head, track, sector, nsectors; void far *buffer; };

int __no_device(const char *function, int timed_out) {
    __warn(function, "reports that its device timed out, since none is attached");
    return timed_out;
}
int bioscom(int command, char byte, int port) { return __no_device("bioscom", (short)0x8000); }
int biosprint(int command, int byte, int port) { return __no_device("biosprint", 0x01); }
int biosdisk(int command, int drive, int head, int track, int sector, int count, void *data) {
    return __no_device("biosdisk", 0x80);
}
unsigned _bios_serialcom(unsigned command, unsigned port, unsigned byte) {
    return __no_device("_bios_serialcom", 0x8000);
}
unsigned _bios_printer(unsigned command, unsigned port, unsigned byte) {
    return __no_device("_bios_printer", 0x01);
}
unsigned _bios_disk(unsigned command, struct diskinfo_t *request) {
    return __no_device("_bios_disk", 0x8000);
}
