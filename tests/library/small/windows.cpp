// Each constream keeps its own window and cursor.
#include <constrea.h>

int main()
{
    constream whole, box;
    whole << "one\ntwo" << endl << 3;
    box.window(20, 2, 27, 4);
    box << setbk(BLUE);
    box.clrscr();
    box << "in a small box" << setxy(2, 3) << highvideo << 'H';
    whole << setclr(YELLOW) << "back";
    box << setw(3) << 1;
    return 0;
}
