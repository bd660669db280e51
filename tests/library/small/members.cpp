// The streams' less usual members and types.
#include <fstream.h>
#include <iomanip.h>
#include <strstream.h>

int main()
{
    char array[20] = "12", text[8];
    unsigned char bytes[8], byte;
    signed char small;
    short a;
    unsigned short b;
    long c;
    unsigned long d;
    long double e;

    ostrstream more(array, sizeof array, ios::app);
    more << " 3 4 5 6.5 xy z" << ends;
    istrstream in(array);
    in >> a >> b >> c >> setbase(16) >> d >> e >> byte >> small;
    in.putback('y');
    in >> bytes;
    cout << a << b << c << d << e << byte << small << bytes << ' ' << in.tellg() << endl;
    in.seekg(-3, ios::end).read(text, 2);
    cout.write(text, in.gcount()) << '|' << endl;

    fstream file("copy.txt", ios::in | ios::out);
    file << "first\nsecond\n" << flush;
    file.seekg(0);
    file.getline(bytes, sizeof bytes).get(byte);
    cout << bytes << byte << ' ' << file.rdbuf()->is_open() << ' ';
    cout << file.rdbuf();
    cout.fill('#');
    cout.width(3);
    cout << 1 << endl;
    cerr << "end";
    return 0;
}
