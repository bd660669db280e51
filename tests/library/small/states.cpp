// The states of Borland's streams at the edges.
#include <fstream.h>
#include <iomanip.h>
#include <stdio.h>
#include <strstream.h>

void open_in(int mode)
{
    remove("q");
    { fstream missing("q", mode); cout << missing.rdstate(); }
    { ofstream file("q"); file << "abc"; }
    { fstream present("q", mode); cout << present.rdstate(); }
    ifstream file("q");
    file.seekg(0, ios::end);
    cout << file.tellg() << ' ';
}

int main()
{
    char text[9] = "old", letter = 'q';
    int number = 5;
    float real = 9;

    ifstream none("none");
    none >> number;
    none.get(letter);
    cout << none.eof() << none.rdstate() << letter << number;
    none.seekg(0);
    cout << none.rdstate() << endl;

    open_in(0), open_in(ios::app), open_in(ios::in | ios::trunc), open_in(ios::app | ios::trunc);
    open_in(ios::app | ios::nocreate), open_in(ios::out | ios::ate);
    cout << endl;

    { istrstream in("12"); in >> number; cout << number << ':' << in.rdstate() << ' '; }
    { istrstream in("2e x"); in >> real; cout << real << ':' << in.rdstate() << ' '; }
    { istrstream in("abc\nd"); in.getline(text, 4); cout << text << ':' << in.peek() << ' '; }
    { istrstream in("x"); in.get(); in.get(); cout << in.rdstate() << ' '; }
    { istrstream in("a "); in.get(); in >> ws; cout << in.rdstate() << endl; }
    cout << setprecision(2) << -0.001 << ' ' << 999.999 << setw(4) << setfill('0') << (char *)0 << 1 << endl;
    cout.put('!');
    return 0;
}
