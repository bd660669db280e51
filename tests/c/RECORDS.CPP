// Borland's streams: cin has a line of its own, precision counts decimals, and a failed file stays so.
#include <fstream.h>
#include <iomanip.h>
#include <stdio.h>

void main()
{
    int number;
    char name[20], town[20];
    cin >> number;
    gets(name);
    cin.ignore();
    cin.getline(town, 20);
    cout << number << '/' << name << '/' << town << endl;
    cout << 1234567.0 << ' ' << 0.5 << ' ' << 2e9 << setprecision(2) << setw(8) << 456.754 << ' '
         << 100.0 << setiosflags(ios::showpoint) << ' ' << 100.0 << endl;

    fstream file("NUMBERS.DAT", ios::in | ios::out | ios::binary);
    file.write((char *)&number, sizeof number);
    file.seekg(0);
    while (file.read((char *)&number, sizeof number))
        ;
    cout << file.tellg() / sizeof number;
    file.seekg(0, ios::end);
    cout << file.eof();
    file.seekg(0);
    cout << ' ' << file.get();
}
