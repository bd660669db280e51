/* Files keep their bytes, and a text that was saved on DOS reads without its CRs. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

int main(void)
{
    char line[16] = "", *whole = NULL;
    size_t size = 0;
    struct stat status;
    int handle, a, b;
    FILE *file = fopen("Notes.txt", "w+");

    fprintf(file, "one\n2 3\n");
    printf("%ld", ftell(file));
    rewind(file);
    printf(" %d", (int)getline(&whole, &size, file));
    printf(" %d", fscanf(file, "%d%d", &a, &b));
    printf(" %d", feof(file));
    printf(" %d", fscanf(file, "%d", &a));
    printf(" %d %s", feof(file), whole);
    fclose(file);
    file = fopen("NOTES.TXT", "a");
    printf("append at %ld\n", ftell(file));
    fclose(file);

    handle = open("dos.txt", O_WRONLY | O_CREAT, 0644);
    write(handle, "a\r\nb\r\n", 6);
    close(handle);
    file = fopen("dos.txt", "r");
    printf("%d", (int)fread(line, 1, sizeof line, file));
    printf(" %d", rename("dos.txt", "Notes.txt"));
    printf(" %d", stat("Notes.txt", &status));
    printf(" %d %d", (int)status.st_size, S_ISREG(status.st_mode));
    printf(" %d", access("dos.txt", F_OK));
    printf(" %d\n", errno == ENOENT);

    freopen("Notes.txt", "r", stdin);
    scanf("%s", line);
    puts(line);
    return 0;
}
