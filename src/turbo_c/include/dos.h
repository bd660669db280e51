/* Borland's dos.h and bios.h. */
struct WORDREGS { unsigned short ax, bx, cx, dx, si, di, cflag, flags; };
struct BYTEREGS { unsigned char al, ah, bl, bh, cl, ch, dl, dh; };
union REGS { struct WORDREGS x, w; struct BYTEREGS h; };
struct SREGS { unsigned short es, cs, ss, ds; };
struct REGPACK { unsigned short r_ax, r_bx, r_cx, r_dx, r_bp, r_si, r_di, r_ds, r_es, r_flags; };

struct time { unsigned char ti_min, ti_hour, ti_hund, ti_sec; };
struct date { int da_year; char da_day, da_mon; };
struct dostime_t { unsigned char hour, minute, second, hsecond; };
struct dosdate_t { unsigned char day, month; unsigned year; unsigned char dayofweek; };

void delay(unsigned milliseconds);
void sound(unsigned hertz);
void nosound(); /* Programs that omit dos.h often pass it the tone. */
void gettime(struct time *now);
void ts_getdate(struct date *today);
void _dos_gettime(struct dostime_t *now);
void _dos_getdate(struct dosdate_t *today);
long biostime(int command, long ticks);

enum { _KEYBRD_READ, _KEYBRD_READY, _KEYBRD_SHIFTSTATUS };
enum { _NKEYBRD_READ = 0x10, _NKEYBRD_READY, _NKEYBRD_SHIFTSTATUS };
int bioskey(int command);
#define _bios_keybrd bioskey

int int86(int number, const union REGS *in, union REGS *out);
void intr(int number, struct REGPACK *registers);
void geninterrupt(int number);
int bdos(int function, unsigned dx, unsigned al);
#define int86x(number, in, out, segments) int86(number, in, out)
#define intdos(in, out) int86(0x21, in, out)
#define intdosx(in, out, segments) int86(0x21, in, out)

extern union REGS ts_registers;
#define _AX ts_registers.x.ax
#define _BX ts_registers.x.bx
#define _CX ts_registers.x.cx
#define _DX ts_registers.x.dx
#define _SI ts_registers.x.si
#define _DI ts_registers.x.di
#define _FLAGS ts_registers.x.flags
#define _AL ts_registers.h.al
#define _AH ts_registers.h.ah
#define _BL ts_registers.h.bl
#define _BH ts_registers.h.bh
#define _CL ts_registers.h.cl
#define _CH ts_registers.h.ch
#define _DL ts_registers.h.dl
#define _DH ts_registers.h.dh

/* The PC's first megabyte. The program's own data lies at segments outside it. */
extern char ts_memory[];
#define MK_FP(segment, offset) ((void *)(ts_memory + (long)(segment) * 16 + (offset)))
#define FP_SEG(pointer) (((long)(pointer) - (long)ts_memory) >> 4)
#define FP_OFF(pointer) ((unsigned)((long)(pointer) & 15))
int peek(long segment, unsigned offset);
char peekb(long segment, unsigned offset);
void poke(long segment, unsigned offset, int value);
void pokeb(long segment, unsigned offset, int value);
void movedata(long from_segment, unsigned from, long to_segment, unsigned to, size_t size);

unsigned char inportb(int port);
void outportb(int port, int value);
void outport(int port, int value);
#define inp inportb
#define inport inportb
#define inpw inportb
#define outp outportb
#define outpw outport

void ts_ignore(void);
#define segread(segments) ts_ignore()
#define ctrlbrk(handler) ts_ignore()
#define setcbrk(on) ts_ignore()
#define settime(now) ts_ignore()
#define setdate(today) ts_ignore()
static __inline__ void disable(void) {}
static __inline__ void enable(void) {}
