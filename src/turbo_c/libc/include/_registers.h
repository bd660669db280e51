/* What dos.h and bios.h share: interrupts, which work on the pseudo-registers. */
#pragma once
#ifdef __16_BIT__
typedef unsigned __word;
#else
typedef unsigned short __word;
#endif
struct WORDREGS { __word ax, bx, cx, dx, si, di, cflag, flags; };
struct BYTEREGS { unsigned char al, ah, bl, bh, cl, ch, dl, dh; };
union REGS { struct WORDREGS x, w; struct BYTEREGS h; };
struct SREGS { __word es, cs, ss, ds; };
struct REGPACK { __word r_ax, r_bx, r_cx, r_dx, r_bp, r_si, r_di, r_ds, r_es, r_flags; };

/* As an `interrupt` function, it gives the program its registers back. */
void far *__take_mouse_event(void);
void interrupt __on_mouse(void) {
    void (far *handler)(void) = (void (far *)(void))__take_mouse_event();
    if (handler) handler();
}
void __software_interrupt(int number, void far *on_mouse);
void geninterrupt(int number) { __software_interrupt(number, (void far *)__on_mouse); }

void segread(struct SREGS *segments) {
    segments->es = _ES, segments->cs = _CS, segments->ss = _SS, segments->ds = _DS;
}

int int86(int number, const union REGS *in, union REGS *out) {
    _AX = in->x.ax, _BX = in->x.bx, _CX = in->x.cx, _DX = in->x.dx, _SI = in->x.si, _DI = in->x.di;
    _FLAGS = 0;
    geninterrupt(number);
    out->x.ax = _AX, out->x.bx = _BX, out->x.cx = _CX, out->x.dx = _DX;
    out->x.si = _SI, out->x.di = _DI, out->x.flags = _FLAGS;
    out->x.cflag = out->x.flags & 1;
    return out->x.ax;
}

int int86x(int number, const union REGS *in, union REGS *out, struct SREGS *segments) {
    __word data = _DS;
    _DS = segments->ds, _ES = segments->es;
    int86(number, in, out);
    segments->ds = _DS, segments->es = _ES;
    _DS = data;
    return out->x.ax;
}

void intr(int number, struct REGPACK *pack) {
    union REGS r = {{pack->r_ax, pack->r_bx, pack->r_cx, pack->r_dx, pack->r_si, pack->r_di}};
    struct SREGS segments = {pack->r_es, 0, 0, pack->r_ds};
    _BP = pack->r_bp;
    int86x(number, &r, &r, &segments);
    pack->r_ax = r.x.ax, pack->r_bx = r.x.bx, pack->r_cx = r.x.cx, pack->r_dx = r.x.dx;
    pack->r_bp = _BP, pack->r_si = r.x.si, pack->r_di = r.x.di;
    pack->r_ds = segments.ds, pack->r_es = segments.es, pack->r_flags = r.x.flags;
}

int intdos(const union REGS *in, union REGS *out) { return int86(0x21, in, out); }
int intdosx(const union REGS *in, union REGS *out, struct SREGS *segments) {
    return int86x(0x21, in, out, segments);
}
int bdos(int service, unsigned dx, unsigned al) {
    _AH = service, _AL = al, _DX = dx;
    geninterrupt(0x21);
    return _AX;
}
