/* iostream.h, fstream.h and iomanip.h, from before standard C++. */
#include <fstream>
#include <iomanip>

/* They follow `ios::`. */
enum { TS_NOCREATE = 0x1000, TS_NOREPLACE = 0x2000 };
#define nocreate goodbit + TS_NOCREATE
#define noreplace goodbit + TS_NOREPLACE

namespace std {
/* A mode was a plain int, and a file that is opened for writing was created if it was missing. */
template <class Stream, int implied> struct ts_file_stream : Stream {
    ts_file_stream() {}
    explicit ts_file_stream(const char *path, int mode = implied, int = 0) { open(path, mode); }

    void open(const char *path, int mode = implied, int = 0) {
        mode |= implied;
        if (mode & ios::app) mode = (mode | ios::out) & ~ios::trunc;
        if (!(mode & (ios::in | ios::out))) mode |= ios::in | ios::out;
        bool exists = access(path, F_OK) == 0;
        /* The author had the file, so `while (!file.eof())` must end without it. */
        if (!exists && !(mode & ios::out)) return this->setstate(ios::failbit | ios::eofbit);
        if (mode & (exists ? TS_NOREPLACE : TS_NOCREATE)) return this->setstate(ios::failbit);
        if (mode & ios::out && !exists) ::close(creat(path, 0666));
        /* Only reading keeps a standard stream from emptying the file. */
        if (mode & ios::ate) mode |= ios::in;
        Stream::open(path, ios::openmode(mode & ~(TS_NOCREATE | TS_NOREPLACE)));
    }
    /* These worked at the end of the file too. Going back to its start begins afresh. */
    long tellg() { return this->rdbuf()->pubseekoff(0, ios::cur); }
    long tellp() { return tellg(); }
    ts_file_stream &seekg(streamoff offset, int from = ios::beg) {
        streamoff position = this->rdbuf()->pubseekoff(offset, ios::seekdir(from));
        if (position < 0) this->setstate(ios::failbit);
        if (position == 0 && from == ios::beg) this->clear();
        return *this;
    }
    ts_file_stream &seekp(streamoff offset, int from = ios::beg) { return seekg(offset, from); }

    ts_file_stream &read(void *data, streamsize size) {
        Stream::read(static_cast<char *>(data), size);
        return *this;
    }
    ts_file_stream &write(const void *data, streamsize size) {
        Stream::write(static_cast<const char *>(data), size);
        return *this;
    }
};
typedef ts_file_stream<ifstream, ios::in> ts_ifstream;
typedef ts_file_stream<ofstream, ios::out> ts_ofstream;
typedef ts_file_stream<fstream, 0> ts_fstream;
}
#define ifstream ts_ifstream
#define ofstream ts_ofstream
#define fstream ts_fstream

/* All of `std` would clash with too many of a program's names. */
using std::cerr;
using std::cin;
using std::clog;
using std::cout;
using std::dec;
using std::endl;
using std::ends;
using std::filebuf;
using std::flush;
using std::fstream;
using std::hex;
using std::ifstream;
using std::ios;
using std::iostream;
using std::istream;
using std::oct;
using std::ofstream;
using std::ostream;
using std::resetiosflags;
using std::setbase;
using std::setfill;
using std::setiosflags;
using std::setprecision;
using std::setw;
using std::streambuf;
using std::streamoff;
using std::streampos;
using std::string;
using std::ws;
