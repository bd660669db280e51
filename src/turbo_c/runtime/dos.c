/* dos.h and bios.h. */
enum { BIOS_MODE = 0x449, BIOS_COLUMNS = 0x44A, BIOS_TICKS = 0x46C, BIOS_LAST_ROW = 0x484 };

union REGS ts_registers;

void ts_ignore(void) {}
API void sound(unsigned hertz) { (void)hertz; }
API void nosound(void) {}
API void outportb(int port, int value) { (void)port, (void)value; }

/* Only the VGA status port answers, with the retrace that comes about 70 times a second. */
API unsigned char inportb(int port) {
    enum { VGA_STATUS = 0x3DA, RETRACING = 0x09, FRAME_MS = 14 };
    return GetTickCount() % FRAME_MS == 0 && port == VGA_STATUS ? RETRACING : 0;
}

API int bioskey(int command) {
    command &= 0x0F;
    if (command == 0) await_key();
    return polled(ASK("bioskey", command));
}

int ts_spin_on_bioskey(int command) { return alone() ? ASK("spin_on_bioskey") : bioskey(command); }

/* The interrupts that read the clock. False for any other. */
static bool clock_service(int number, union REGS *r) {
    enum { TICKS = 0x1A00, DATE = 0x212A, TIME = 0x212C };
    int service = number << 8 | r->h.ah;
    if (service == TICKS) {
        uint32_t ticks = (uint32_t)clock();
        r->x.cx = ticks >> 16;
        r->x.dx = ticks & 0xFFFF;
    } else if (service == DATE || service == TIME) {
        SYSTEMTIME at = calendar(localtime_r);
        r->h.al = at.wDayOfWeek;
        r->x.cx = service == DATE ? at.wYear : at.wHour << 8 | at.wMinute;
        r->x.dx = service == DATE ? at.wMonth << 8 | at.wDay
                                  : at.wSecond << 8 | at.wMilliseconds / 10;
    }
    return service == TICKS || service == DATE || service == TIME;
}

API int int86(int number, const union REGS *in, union REGS *out) {
    struct WORDREGS was = in->x;
    *out = *in;
    if (clock_service(number, out)) return out->x.ax;
    ASK("int86", number, was.ax, was.bx, was.cx, was.dx);
    const int32_t *now = inbox.numbers;
    out->x = (struct WORDREGS){now[0], now[1], now[2], now[3], was.si, was.di, 0, now[4]};
    return out->x.ax;
}

API void geninterrupt(int number) { int86(number, &ts_registers, &ts_registers); }

API void intr(int number, struct REGPACK *pack) {
    union REGS r = {.x = {.ax = pack->r_ax, .bx = pack->r_bx, .cx = pack->r_cx, .dx = pack->r_dx}};
    int86(number, &r, &r);
    pack->r_ax = r.x.ax;
    pack->r_bx = r.x.bx;
    pack->r_cx = r.x.cx;
    pack->r_dx = r.x.dx;
    pack->r_flags = r.x.flags;
}

static void fill_bios_data(void) {
    ts_memory[BIOS_MODE] = C80;
    ts_memory[BIOS_COLUMNS] = 80;
    ts_memory[BIOS_LAST_ROW] = 24;
}

/* A program that watches the BIOS data area in a loop is polling, so time must pass. */
static const void *readable(long segment, unsigned offset) {
    const char *place = MK_FP(segment, offset);
    if (place >= ts_memory + 0x400 && place < ts_memory + 0x500) {
        uint32_t ticks = (uint32_t)clock();
        memcpy(ts_memory + BIOS_TICKS, &ticks, sizeof ticks);
    }
    return place;
}

API char peekb(long segment, unsigned offset) { return *(const char *)readable(segment, offset); }

API int peek(long segment, unsigned offset) {
    int16_t word;
    memcpy(&word, readable(segment, offset), sizeof word);
    return word;
}

API void pokeb(long segment, unsigned offset, int value) {
    *(char *)MK_FP(segment, offset & 0xFFFF) = (char)value;
}

API void poke(long segment, unsigned offset, int value) {
    pokeb(segment, offset, value);
    pokeb(segment, offset + 1, value >> 8);
}

API void movedata(long from_segment, unsigned from, long to_segment, unsigned to, size_t size) {
    memmove(MK_FP(to_segment, to), readable(from_segment, from), size);
}
