/* Names that mean something else on Unix, and other spellings of ours. A function that has the
 * same prototype on both needs no line here: the linker prefers the runtime's. */
#undef RAND_MAX
#define RAND_MAX 0x7FFF
#undef CLOCKS_PER_SEC
#undef CLK_TCK
#ifdef TS_WINDOWS
#define CLOCKS_PER_SEC 1000
#else
#define CLOCKS_PER_SEC 18.2
#endif
#define CLK_TCK CLOCKS_PER_SEC
#define MAXINT INT_MAX
#define MAXLONG 0x7FFFFFFFL
#define O_BINARY 0
#define O_TEXT 0
#ifndef S_IREAD
#define S_IREAD S_IRUSR
#define S_IWRITE S_IWUSR
#endif
#define __int64 long long
#define __cdecl
#define __stdcall
#define _tmain main
#ifdef TS_WINDOWS
/* Not std::byte. */
typedef unsigned char ts_byte;
#define byte ts_byte
#endif

#undef gettext
#define gettext ts_gettext
#define getdate ts_getdate
#define getpass ts_getpass
#define random ts_random
#define gettimeofday(now, zone) ts_gettimeofday(now)
#define ftime ts_ftime
#define _ftime ts_ftime
#define _timeb timeb

#undef stdin
#undef stdout
#undef stderr
#define stdin ts_stdin
#define stdout ts_stdout
#define stderr ts_stderr
#define stdprn ts_stream(NULL)
#define gets ts_gets
#define scanf(...) fscanf(stdin, __VA_ARGS__)
#define vscanf(format, arguments) vfscanf(stdin, format, arguments)
#define wprintf ts_wprintf
#define fgetchar getchar
#define fputchar putchar
#define fflush ts_fflush
#define setbuf(stream, buffer) ts_unbuffered(stream)
#define setvbuf(stream, buffer, mode, size) ts_unbuffered(stream)

/* DOS let a program use a file that it had failed to open, or had closed. */
#undef getc
#undef putc
#undef feof
#undef ferror
#define fopen ts_fopen
#define freopen ts_freopen
#define tmpfile() ts_adopt(tmpfile())
#define fdopen(handle, mode) ts_adopt(fdopen(handle, mode))
#define fclose ts_fclose
#define fcloseall ts_fcloseall
#define rewind(stream) ts_rewind(stream)
#define fscanf(stream, ...) fscanf(ts_stream(stream), __VA_ARGS__)
#define fprintf(stream, ...) fprintf(ts_stream(stream), __VA_ARGS__)
#define fseek(stream, offset, from) fseek(ts_stream(stream), offset, from)
#define ftell(stream) ftell(ts_stream(stream))
#define feof(stream) feof(ts_stream(stream))
#define ferror(stream) ferror(ts_stream(stream))
#define fgetc(stream) fgetc(ts_stream(stream))
#define getc(stream) getc(ts_stream(stream))
#define getw(stream) getw(ts_stream(stream))
#define fgets(line, size, stream) fgets(line, size, ts_stream(stream))
#define fputc(byte, stream) fputc(byte, ts_stream(stream))
#define putc(byte, stream) putc(byte, ts_stream(stream))
#define fputs(text, stream) fputs(text, ts_stream(stream))
#define fread(data, size, count, stream) fread(data, size, count, ts_stream(stream))
#define fwrite(data, size, count, stream) fwrite(data, size, count, ts_stream(stream))

#define mkdir ts_mkdir
#define stat(path, status) ts_stat(path, status)
#define chdir(path) chdir(ts_path(path))
#define setmode(handle, mode) 0

#define malloc ts_malloc
#define calloc ts_calloc
#define free ts_free
#define farmalloc ts_malloc
#define farcalloc ts_calloc
#define farrealloc realloc
#define farfree ts_free
#define farcoreleft coreleft
#define setmem(block, size, fill) memset(block, fill, size)
#define movmem(from, to, size) memmove(to, from, size)
#define _fmemcpy memcpy
#define _fmemmove memmove
#define _fmemset memset
#define strcmpi stricmp
#define strncmpi strnicmp
#define pow10(power) pow(10, power)

#define execl(...) ts_refuse_program()
#define execle(...) ts_refuse_program()
#define execlp(...) ts_refuse_program()
#define execv(...) ts_refuse_program()
#define execve(...) ts_refuse_program()
#define execvp(...) ts_refuse_program()
#define spawnl(...) ts_refuse_program()
#define spawnlp(...) ts_refuse_program()
#define spawnv(...) ts_refuse_program()
#define spawnvp(...) ts_refuse_program()

#define pthread_create(thread, options, run, argument) \
    (*(thread) = (pthread_t)ts_start_task((void *(*)(void *))(run), (void *)(argument)), 0)
#define pthread_join(thread, result) (ts_join_task((ts_task_handle)(thread)), 0)
#define pthread_detach(thread) 0
#define pthread_exit(result) ts_end_task()
#define pthread_mutex_lock(lock) (ts_lock(lock), 0)
#define pthread_mutex_unlock(lock) ts_unlock(lock)

#ifndef __cplusplus
/* Unlike macros, these give way to a variable of the same name. */
#undef bool
#undef false
#undef true
typedef _Bool bool;
enum { false, true };
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif
#define __max(a, b) ((a) > (b) ? (a) : (b))
#define __min(a, b) ((a) < (b) ? (a) : (b))

/* Microsoft's spellings. */
#define _access access
#define _cgets cgets
#define _chdir chdir
#define _cprintf cprintf
#define _cputs cputs
#define _cscanf cscanf
#define _fcloseall fcloseall
#define _fileno fileno
#define _flushall flushall
#define _getch getch
#define _getche getche
#define _getcwd getcwd
#define _getwch getch
#define _getwche getche
#define _itoa itoa
#define _kbhit kbhit
#define _ltoa ltoa
#define _mkdir mkdir
#define _popen popen
#define _pclose pclose
#define _putch putch
#define _rmdir rmdir
#define _setmode setmode
#define _sleep Sleep
#define _snprintf snprintf
#define _strdup strdup
#define _stricmp stricmp
#define _strlwr strlwr
#define _strnicmp strnicmp
#define _strrev strrev
#define _strupr strupr
#define _ungetch ungetch
#define _unlink unlink
#define _countof(array) (sizeof(array) / sizeof *(array))

typedef int errno_t;
#define printf_s printf
#define fprintf_s fprintf
#define wprintf_s wprintf
#define scanf_s(...) ts_fscanf_s(stdin, __VA_ARGS__)
#define fscanf_s ts_fscanf_s
#define sscanf_s ts_sscanf_s
#define fopen_s(stream, path, mode) ((*(stream) = fopen(path, mode)) ? 0 : errno)
#define localtime_s(fields, seconds) (localtime_r(seconds, fields) ? 0 : errno)
#define strtok_s strtok_r
#ifndef __cplusplus
#define gets_s ts_gets_s
#define sprintf_s snprintf
#define strcpy_s(to, size, from) (snprintf(to, size, "%s", from), 0)
#define strcat_s(to, size, from) (strncat(to, from, (size) - strlen(to) - 1), 0)
#define _itoa_s(value, text, size, radix) (itoa(value, text, radix), 0)
#endif
