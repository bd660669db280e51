/* What Borland's and Microsoft's libraries add to standard C, and the stand-ins for redirect.h. */
extern FILE *ts_stdin, *ts_stdout, *ts_stderr;
FILE *ts_stream(FILE *stream);
FILE *ts_adopt(FILE *stream);
FILE *ts_fopen(const char *path, const char *mode);
FILE *ts_freopen(const char *path, const char *mode, FILE *stream);
int ts_fclose(FILE *stream);
int ts_fcloseall(void);
int ts_fflush(FILE *stream);
void ts_rewind(FILE *stream);
int ts_unbuffered(FILE *stream);
int flushall(void);
char *ts_gets(char *line);
int ts_fscanf_s(FILE *stream, const char *format, ...);
int ts_sscanf_s(const char *text, const char *format, ...);
char *ts_gets_s(char *line, size_t size);
int ts_wprintf(const wchar_t *format, ...);
void ts_print_wide(const wchar_t *text, size_t length);

const char *ts_path(const char *path);
int ts_mkdir(const char *path, ...);
int ts_stat(const char *path, struct stat *status);
long filelength(int handle);

struct ffblk {
    char ff_reserved[21], ff_attrib;
    unsigned ff_ftime, ff_fdate;
    long ff_fsize;
    char ff_name[256];
    void *ts_search;
};
enum { FA_NORMAL, FA_RDONLY, FA_HIDDEN, FA_SYSTEM = 4, FA_LABEL = 8, FA_DIREC = 16, FA_ARCH = 32 };
enum { MAXPATH = 80, MAXDRIVE = 3, MAXDIR = 66, MAXFILE = 9, MAXEXT = 5 };
int findfirst(const char *pattern, struct ffblk *found, int attributes);
int findnext(struct ffblk *found);

void *ts_malloc(size_t size);
void *ts_calloc(size_t count, size_t size);
void ts_free(void *block);
unsigned long coreleft(void);

int ts_random(int limit);
void randomize(void);
void Sleep(unsigned long milliseconds);
int ts_gettimeofday(struct timeval *now);
struct timeb { time_t time; unsigned short millitm; short timezone, dstflag; };
void ts_ftime(struct timeb *now);
char *_strdate(char *text);
char *_strtime(char *text);

char *itoa(int value, char *text, int radix);
char *ltoa(long value, char *text, int radix);
char *ultoa(unsigned long value, char *text, int radix);
char *strlwr(char *text);
char *strupr(char *text);
char *strrev(char *text);
char *strset(char *text, int fill);
char *strnset(char *text, int fill, size_t count);
int stricmp(const char *a, const char *b);
int strnicmp(const char *a, const char *b, size_t count);
int memicmp(const void *a, const void *b, size_t count);

enum { P_WAIT, P_NOWAIT, P_OVERLAY };
int ts_refuse_program(void);

/* Threads take turns, and change only where one waits or polls, so that a run can be replayed. */
typedef struct ts_task *ts_task_handle;
ts_task_handle ts_start_task(void *(*run)(void *), void *argument);
void ts_join_task(ts_task_handle task);
void ts_end_task(void);
void ts_lock(void *lock);
int ts_unlock(void *lock);

/* Called before and after a key read whose result the program ignores. */
void ts_pausing(int begins);
