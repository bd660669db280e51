/* The C++ side of the prelude. */
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <new>

/* So that `std::fopen` and the like survive redirect.h. */
namespace std {
using ::ts_calloc;
using ::ts_fclose;
using ::ts_fflush;
using ::ts_fopen;
using ::ts_free;
using ::ts_freopen;
using ::ts_gets;
using ::ts_malloc;
using ::ts_rewind;
using ::ts_unbuffered;
using ::ts_wprintf;
}

/* The heap is as forgiving as malloc's. */
__attribute__((weak)) void *operator new(size_t size) {
    if (void *block = ts_malloc(size)) return block;
    throw std::bad_alloc();
}
__attribute__((weak)) void operator delete(void *block) noexcept { ts_free(block); }
__attribute__((weak)) void operator delete(void *block, size_t) noexcept { ts_free(block); }

/* Macros in the original headers, so their arguments may differ in type. */
template <class A, class B> struct ts_common {
    typedef __typeof__(true ? *static_cast<A *>(0) : *static_cast<B *>(0)) type;
};
template <class A, class B> typename ts_common<A, B>::type max(A a, B b) { return a > b ? a : b; }
template <class A, class B> typename ts_common<A, B>::type min(A a, B b) { return a < b ? a : b; }

/* Microsoft's checked functions, which take an array's size from its type. */
inline char *gets_s(char *line, size_t size) { return ts_gets_s(line, size); }
inline int strcpy_s(char *to, size_t size, const char *from) {
    snprintf(to, size, "%s", from);
    return 0;
}
inline int strcat_s(char *to, size_t size, const char *from) {
    return strcpy_s(to + strlen(to), size - strlen(to), from);
}
inline int _itoa_s(int value, char *text, size_t size, int radix) {
    char digits[34];
    return strcpy_s(text, size, itoa(value, digits, radix));
}
template <size_t N> char *gets_s(char (&line)[N]) { return gets_s(line, N); }
template <size_t N> int strcpy_s(char (&to)[N], const char *from) { return strcpy_s(to, N, from); }
template <size_t N> int strcat_s(char (&to)[N], const char *from) { return strcat_s(to, N, from); }
template <size_t N> int _itoa_s(int value, char (&text)[N], int radix) {
    return _itoa_s(value, text, N, radix);
}
template <class... A> int sprintf_s(char *to, size_t size, const char *format, A... values) {
    return snprintf(to, size, format, values...);
}
template <size_t N, class... A> int sprintf_s(char (&to)[N], const char *format, A... values) {
    return snprintf(to, N, format, values...);
}
template <class... A> int swprintf_s(wchar_t *to, size_t size, const wchar_t *format, A... values) {
    return swprintf(to, size, format, values...);
}
template <size_t N, class... A> int swprintf_s(wchar_t (&to)[N], const wchar_t *format, A... values) {
    return swprintf(to, N, format, values...);
}
/* Windows writes at most 1024 characters, narrow or wide. */
template <class... A> int wsprintf(char *to, const char *format, A... values) {
    return snprintf(to, 1024, format, values...);
}
template <class... A> int wsprintf(wchar_t *to, const wchar_t *format, A... values) {
    return swprintf(to, 1024, format, values...);
}

#ifdef TS_STREAMS
#include "streams.h"
#endif
#ifdef TS_OLD_STREAMS
#include "iostream.h"
#endif
#ifdef TS_THREADS
#include "threads.h"
#endif

#ifdef TS_RANDOM
namespace std {
/* Random numbers depend on the console's seed alone, so that a run can be replayed. */
struct ts_random_device {
    typedef unsigned result_type;
    static constexpr unsigned min() { return 0; }
    static constexpr unsigned max() { return UINT_MAX; }
    unsigned operator()() {
        static mt19937 generator(static_cast<unsigned>(time(NULL)));
        return static_cast<unsigned>(generator());
    }
};
}
#define random_device ts_random_device
#endif
