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
void nosound(); /* No prototype: programs often pass it an argument. */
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
int bdos(int function, unsigned dx, unsigned al);
#define int86x(number, in, out, segments) int86(number, in, out)
#define intdos(in, out) int86(0x21, in, out)
#define intdosx(in, out, segments) int86(0x21, in, out)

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
