// With iostream.h, this model too has Borland's streams.
#include <fstream.h>
#include <iomanip.h>

void main()
{
    int number = 7;
    cout << 1234567.0 << ' ' << 2e9 << ' ' << 1234.56f << setprecision(2) << setw(8) << 456.754 << setw(3) << 'c' << endl;

    ifstream absent("ABSENT.DAT");
    fstream file("NUMBERS.DAT", ios::in | ios::out | ios::binary);
    file.write((char *)&number, sizeof number);
    file.seekg(0);
    while (file.read((char *)&number, sizeof number))
        ;
    cout << absent.eof() << ' ' << file.tellg();
    file.seekg(0);
    cout << ' ' << file.get();
}
