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

/* Borland's cin kept its own line, so `gets` after `cin >> n` did not find that line's end. */
class ts_line_buffer : public std::streambuf {
    std::string line;

    int underflow() {
        ts_unbuffered(ts_stdin);
        line.clear();
        for (int byte = 0; byte != '\n' && (byte = getchar()) != EOF;) line += char(byte);
        if (line.empty()) return EOF;
        setg(&line[0], &line[0], &line[0] + line.size());
        return traits_type::to_int_type(line[0]);
    }
    int sync() {
        setg(NULL, NULL, NULL);
        return 0;
    }
};

/* Its precision counted the digits after the point, and it dropped the zeros among them. */
class ts_decimals : public std::num_put<char> {
    using std::num_put<char>::do_put;
    iter_type do_put(iter_type out, std::ios_base &stream, char fill, double value) const {
        const std::ios::fmtflags flags = stream.flags();
        const std::streamsize precision = stream.precision();
        const bool is_moderate = value == 0 || (fabs(value) >= 1e-4 && fabs(value) < 1e7);
        if (is_moderate && !(flags & std::ios::floatfield)) {
            char text[64];
            int digits = static_cast<int>(std::min<std::streamsize>(precision, 18));
            int end = snprintf(text, sizeof text, "%.*f", digits, value);
            while (!(flags & std::ios::showpoint) && digits > 0 && text[--end] == '0') digits--;
            stream.flags(flags | std::ios::fixed);
            stream.precision(digits);
        }
        out = std::num_put<char>::do_put(out, stream, fill, value);
        stream.flags(flags);
        stream.precision(precision);
        return out;
    }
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
#if defined TS_OLD_STREAMS && !defined TS_WINDOWS
        std::cin.rdbuf(new ts_line_buffer);
        std::cout.imbue(std::locale(std::locale::classic(), new ts_decimals));
#else
        std::cin.rdbuf(new ts_input_buffer);
#endif
    }
} ts_streams_joined;
