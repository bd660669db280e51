#pragma provides __int8 __int16 __int32 _int64 __time64_t __time32_t _time64 _localtime64 _ctime64
#pragma provides _beep _stat _fstat _vsnprintf _vscprintf _scprintf _ultoa _gcvt _fcvt _ecvt _i64toa
#pragma provides _atoi64 _strtoi64 _abs64 _strset _strnset _memicmp _hypot _isnan _finite _getpid
#pragma provides _lseek _tell _eof _filelength _dup _dup2 _chsize _fdopen _fgetchar _fputchar _getw
#pragma provides _putw _fseeki64 _ftelli64 _tzset _getch_nolock _putch_nolock _alloca _malloca _freea
#pragma provides _S_IFDIR _S_IFREG _S_IREAD _S_IWRITE __debugbreak __assume _ASSERT _ASSERTE
#pragma provides _CrtSetDbgFlag _CrtDumpMemoryLeaks _CrtSetBreakAlloc _CrtSetReportMode __argc __argv
#pragma provides _CrtMemState _In_ _In_opt_ _In_z_ _Out_ _Out_opt_ _Inout_ _Inout_opt_ _Printf_format_string_
/* The rarer names of Visual C++'s library. Most are another spelling of a common one. */
#pragma once
#include <assert.h>
#include <io.h>
#include <math.h>
#include <process.h>
#include <stdio.h>
#include <sys/stat.h>

#define __int8 char
#define __int16 short
#define __int32 int
#define _int64 long long
typedef time_t __time32_t, __time64_t;
#define __argc _argc
#define __argv _argv

#define _time64 time
#define _localtime64 localtime
#define _ctime64 ctime
#define _tzset tzset
#define _stat stat
#define _fstat fstat
enum { _S_IFDIR = S_IFDIR, _S_IFREG = S_IFREG, _S_IREAD = S_IREAD, _S_IWRITE = S_IWRITE };
#define _fseeki64 fseek
#define _ftelli64 ftell
#define _getch_nolock _getch
#define _putch_nolock _putch
#define _atoi64 atoll
#define _strtoi64 strtoll
#define _abs64 llabs
#define _isnan isnan
#define _finite isfinite
#define _alloca(size) __alloca(size)
#define _malloca malloc
#define _freea free

int _vsnprintf(char *to, size_t size, const char *format, void *arguments);
int _vscprintf(const char *format, void *arguments) { return vsnprintf(NULL, 0, format, arguments); }
int _scprintf(const char *format, ...) { return _vscprintf(format, ...); }
char *_ultoa(unsigned long value, char *to, int radix), *_gcvt(double value, int digits, char *to);
char *_fcvt(double value, int count, int *point, int *negative) { return fcvt(value, count, point, negative); }
char *_ecvt(double value, int count, int *point, int *negative) { return ecvt(value, count, point, negative); }
char *_i64toa(long long value, char *to, int radix) {
    int is_negative = value < 0 && radix == 10, length = 0;
    unsigned long long rest = is_negative ? 0ULL - value : value;
    do to[length++] = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % radix];
    while ((rest /= radix) > 0);
    strcpy(to + length, is_negative ? "-" : "");
    return strrev(to);
}
char *_strset(char *text, int fill), *_strnset(char *text, int fill, size_t most);
int _memicmp(const void *a, const void *b, size_t size);
double _hypot(double x, double y) { return hypot(x, y); }
int _getpid(void) { return getpid(); }

long _lseek(int handle, long offset, int from), _filelength(int handle);
long _tell(int handle) { return tell(handle); }
int _eof(int handle) { return eof(handle); }
int _dup(int handle), _dup2(int handle, int copy), _chsize(int handle, long size);
FILE *_fdopen(int handle, const char *mode);
int _fgetchar(void), _fputchar(int character), _getw(FILE *file), _putw(int word, FILE *file);

int Beep(unsigned long hertz, unsigned long milliseconds);
void _beep(unsigned hertz, unsigned milliseconds) { Beep(hertz, milliseconds); }

/* As in a release build, the heap's leaks are not reported. */
enum { _CRTDBG_ALLOC_MEM_DF = 1, _CRTDBG_LEAK_CHECK_DF = 32, _CRTDBG_REPORT_FLAG = -1 };
#define _CrtSetDbgFlag(flags) 0
#define _CrtDumpMemoryLeaks() 0
#define _CrtSetBreakAlloc(number) 0
#define _CrtSetReportMode(kind, mode) 0
typedef struct { size_t lCounts[5], lSizes[5], lHighWaterCount, lTotalCount; } _CrtMemState;
#define _CrtMemCheckpoint(state) ((void)0)
#define _CrtMemDifference(difference, before, after) 0
#define _CrtMemDumpStatistics(state) ((void)0)
#define _CrtSetReportFile(kind, file) 0
#define _ASSERT assert
#define _ASSERTE assert
#define __debugbreak abort
#define __assume(test) ((void)0)

/* Notes for Microsoft's analyser. */
#define _In_
#define _In_opt_
#define _In_z_
#define _Out_
#define _Out_opt_
#define _Inout_
#define _Inout_opt_
#define _Printf_format_string_
