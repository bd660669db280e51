/* dos.h and bios.h. */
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

API void intr(int number, struct REGPACK *pack) {
    union REGS r = {.x = {.ax = pack->r_ax, .bx = pack->r_bx, .cx = pack->r_cx, .dx = pack->r_dx}};
    int86(number, &r, &r);
    pack->r_ax = r.x.ax;
    pack->r_bx = r.x.bx;
    pack->r_cx = r.x.cx;
    pack->r_dx = r.x.dx;
    pack->r_flags = r.x.flags;
}
