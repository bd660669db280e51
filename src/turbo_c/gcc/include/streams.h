/* Joins cin and cout to stdio's streams, with no buffer, so that the two can be mixed. */
#include <algorithm>
#include <iostream>
#include <limits>
#include <locale>
#include <string>

class ts_console_buffer : public std::streambuf {
    int last;

  public:
    ts_console_buffer() : last(EOF) {}

  protected:
    int overflow(int byte) { return byte == EOF ? 0 : putchar(byte); }
    std::streamsize xsputn(const char *text, std::streamsize size) {
        return static_cast<std::streamsize>(fwrite(text, 1, static_cast<size_t>(size), ts_stdout));
    }
    int underflow() { return ungetc(getchar(), ts_stdin); }
    int uflow() { return last = getchar(); }
    int pbackfail(int byte) { return ungetc(byte == EOF ? last : byte, ts_stdin); }
};

/* cin.sync() drops the rest of the line. */
class ts_input_buffer : public ts_console_buffer {
    int sync() { return ts_fflush(ts_stdin); }
};

class ts_wide_buffer : public std::wstreambuf {
    int_type overflow(int_type code) {
        wchar_t character = static_cast<wchar_t>(code);
        ts_print_wide(&character, code == WEOF ? 0 : 1);
        return 0;
    }
};

static struct ts_join_streams {
    ts_join_streams() {
        /* Only the first such call replaces the buffers, so the program's own will not. */
        std::ios::sync_with_stdio(false);
        std::streambuf *output = new ts_console_buffer;
        std::cout.rdbuf(output);
        std::cerr.rdbuf(output);
        std::clog.rdbuf(output);
        std::wcout.rdbuf(new ts_wide_buffer);
        std::cin.rdbuf(new ts_input_buffer);
    }
} ts_streams_joined;
