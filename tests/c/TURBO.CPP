// Turbo C++ 3.0, before the standard.
#include <IOSTREAM.H>
#include <dos.h>
#include <fstream.h>
#include <iomanip.h>

enum bool { false, true };
const rows = 3;
int end, fpos;

class record {
    char name[8];
  public:
    ask() { cin >> name; }
    void settime() {}
    void show() { cout << setw(6) << name << endl; }
};

void draw(char &symbol) { cout << symbol; }

void delay() { delay(100); }

void main()
{
    for (int i = 0; i < rows; i++)
        draw('*');
    printf("%d", i);
    cout << endl;

    record one, two;
    switch (i) {
    case 2:
        int unused = 1;
        break;
    case 3:
        one.ask();
        ofstream out("C:\\TC\\NAMES.DAT", ios::binary | ios::app);
        out.write((unsigned char *)&one, sizeof one);
        break;
    default:
        return;
    }
    fstream in("c:\\tc\\names.dat", ios::in | ios::nocreate);
    fstream absent("ABSENT.DAT", ios::out | ios::nocreate);
    in.read((char *)&two, sizeof two);
    two.show();
    cout << (absent ? "made" : "absent") << ' ' << cin.get();
    delay();
    bool done = true;
    cout << ' ' << done;
}
