// Failed conversions and opens, and a FILE that is read at the wrong time.
#include <fstream.h>
#include <stdio.h>
#include <strstream.h>

int main()
{
    long big = 5;
    int small = 5;
    float real = 5;
    char text[4];

    { istrstream in("x"); in >> big; cout << big << in.rdstate() << ' '; }
    { istrstream in("-"); in >> small; cout << small << in.rdstate() << ' '; }
    { istrstream in("1e"); in >> real; cout << real << in.rdstate() << ' '; }
    { istrstream in("1e50 "); in >> real; cout << real << ' ' << in.rdstate() << ' '; }
    cout.setf(ios::showpos);
    cout << 0.0 << endl;
    cout.unsetf(ios::showpos);

    fstream file;
    file.seekg(0);
    cout << file.rdstate();
    file.open("none", ios::in);
    cout << file.rdstate();
    file.open("a.dat", ios::out);
    file.clear(ios::eofbit);
    file.open("a.dat", ios::out);
    cout << file.rdstate() << endl;
    file.close();

    FILE *stream = fopen("a.dat", "wb");
    printf("%d", fread(text, 1, 2, stream));
    printf(" %d %d\n", feof(stream), ferror(stream));
    fputs("", stream);
    fclose(stream);

    stream = fopen("a.dat", "wb+");
    fwrite("abcd", 1, 4, stream);
    rewind(stream);
    fwrite("X", 1, 1, stream);
    printf("%d", fread(text, 1, 2, stream));
    printf(" %d %d", feof(stream), ferror(stream));
    fseek(stream, 0L, SEEK_SET);
    printf(" %d %d", feof(stream), ferror(stream));
    rewind(stream);
    printf(" %d\n", fread(text, 1, 4, stream));
    return 0;
}
