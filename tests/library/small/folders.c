/* Folders, searches, and DOS's own file calls. */
#include <dir.h>
#include <dos.h>
#include <stdio.h>

int main(void)
{
    char path[MAXPATH], drive[MAXDRIVE], folder[MAXDIR], name[MAXFILE], extension[MAXEXT];
    struct ffblk found;
    union REGS r;
    int done;

    printf("%d", mkdir("games"));
    printf(" %d", mkdir("GAMES"));
    printf(" %d", chdir("Games"));
    fclose(fopen("a.txt", "w"));
    fclose(fopen("highscores.text", "w"));

    r.h.ah = 0x3C, r.x.cx = 0, r.x.dx = (unsigned)"b.dat";
    r.x.bx = intdos(&r, &r);
    r.h.ah = 0x40, r.x.cx = 3, r.x.dx = (unsigned)"abc";
    printf(" %d", intdos(&r, &r));
    r.h.ah = 0x3E;
    intdos(&r, &r);
    printf(" %d\n", r.x.cflag);

    for (done = findfirst("*.*", &found, 0); !done; done = findnext(&found))
        printf("%s %ld %d\n", found.ff_name, found.ff_fsize, found.ff_attrib);
    chdir("..");
    printf("%d %d\n", rmdir("games"), findfirst("games\\*.c", &found, 0));

    done = fnsplit("C:\\TC\\BIN\\SNAKE.C", drive, folder, name, extension);
    fnmerge(path, drive, "\\NEW", name, "BAK");
    printf("%d %s %s %s\n", done, folder, extension, path);
    return 0;
}
