/* dos.h and bios.h. */
union REGS ts_registers;

void ts_ignore(void) {}
API void sound(unsigned hertz) { TELL("sound", (int32_t)hertz); }
API void nosound(void) { TELL("nosound"); }
API void outportb(int port, int value) { TELL("outport", port, value); }
API unsigned char inportb(int port) { return (unsigned char)polled(ASK("inport", port)); }

API void outport(int port, int value) {
    outportb(port, value);
    outportb(port + 1, value >> 8);
}

API int bioskey(int command) {
    command &= 0x0F;
    if (command == 0) await_key();
    return polled(ASK("bioskey", command));
}

int ts_spin_on_bioskey(int command) { return alone() ? ASK("spin_on_bioskey") : bioskey(command); }

API int int86(int number, const union REGS *in, union REGS *out) {
    enum { EXIT = 0x4C };
    struct WORDREGS was = in->x;
    if (number == 0x21 && in->h.ah == EXIT) exit(in->h.al);
    polled(0);
    ASK("int86", number, was.ax, was.bx, was.cx, was.dx);
    const int32_t *now = inbox.numbers;
    out->x = (struct WORDREGS){now[0], now[1], now[2], now[3], was.si, was.di, now[4] & 1, now[4]};
    return out->x.ax;
}

API int bdos(int function, unsigned dx, unsigned al) {
    union REGS r = {.x = {.ax = function << 8 | (al & 0xFF), .dx = dx}};
    return int86(0x21, &r, &r);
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

/* The BIOS's data is the Console's, and watching it in a loop lets time pass. */
static bool is_bios_data(const char *place) {
    return place >= ts_memory + 0x400 && place < ts_memory + 0x500;
}

API char peekb(long segment, unsigned offset) {
    const char *place = MK_FP(segment, offset);
    return is_bios_data(place) ? (char)polled(ASK("peek", (int32_t)(place - ts_memory))) : *place;
}

API int peek(long segment, unsigned offset) {
    unsigned char low = (unsigned char)peekb(segment, offset);
    return (int16_t)(low | (unsigned char)peekb(segment, offset + 1) << 8);
}

API void pokeb(long segment, unsigned offset, int value) {
    char *place = MK_FP(segment, offset & 0xFFFF);
    if (is_bios_data(place)) {
        TELL("poke", (int32_t)(place - ts_memory), value);
    } else {
        *place = (char)value;
    }
}

API void poke(long segment, unsigned offset, int value) {
    pokeb(segment, offset, value);
    pokeb(segment, offset + 1, value >> 8);
}

API void movedata(long from_segment, unsigned from, long to_segment, unsigned to, size_t size) {
    if (size > 0) peekb(from_segment, from);
    memmove(MK_FP(to_segment, to), MK_FP(from_segment, from), size);
}
