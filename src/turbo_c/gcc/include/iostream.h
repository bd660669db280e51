/* iostream.h and its kin as Dev-C++ had them: the standard streams, outside their namespace. */
#include <fstream>
#include <iomanip>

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
