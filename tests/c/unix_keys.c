/* Each way that a Unix program reads a key with no Enter. */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

int main(void) {
    struct termios usual, raw;
    struct winsize size;
    struct timeval limit = {0, 50000};
    struct pollfd keyboard = {STDIN_FILENO, POLLIN};
    fd_set set;
    char bytes[8];
    int key, count, laps = 0;

    tcgetattr(0, &usual);
    raw = usual;
    raw.c_lflag &= ~(ICANON | ECHO);
    tcsetattr(0, TCSANOW, &raw);
    printf("%c ", getchar());
    count = read(0, bytes, sizeof bytes);
    printf("%d %d%c%c\n", count, bytes[0], bytes[1], bytes[2]);

    fcntl(0, F_SETFL, fcntl(0, F_GETFL) | O_NONBLOCK);
    count = read(0, bytes, 1);
    printf("%d %d ", count, errno == EAGAIN);
    while ((key = getchar()) == EOF) usleep(10000), laps++;
    printf("%c %d\n", key, laps);
    fcntl(0, F_SETFL, fcntl(0, F_GETFL) & ~O_NONBLOCK);

    FD_ZERO(&set);
    FD_SET(0, &set);
    printf("%d ", select(1, &set, NULL, NULL, &limit));
    FD_SET(0, &set);
    limit.tv_sec = 1;
    count = select(1, &set, NULL, NULL, &limit);
    printf("%d %d %ld ", count, FD_ISSET(0, &set), limit.tv_usec);
    printf("%d\n", getchar());

    printf("%d ", poll(&keyboard, 1, 0));
    printf("%d ", poll(&keyboard, 1, -1));
    ioctl(0, FIONREAD, &count);
    tcflush(0, TCIFLUSH);
    ioctl(1, TIOCGWINSZ, &size);
    printf("%d %dx%d\n", count, size.ws_col, size.ws_row);

    raw.c_cc[VMIN] = 0;
    raw.c_cc[VTIME] = 1;
    tcsetattr(0, TCSANOW, &raw);
    for (laps = 0; read(0, bytes, 1) == 0; laps++) {}
    printf("%d %d\n", bytes[0], laps);

    tcsetattr(0, TCSANOW, &usual);
    system("stty raw -echo");
    key = getchar();
    system("stty cooked echo");
    scanf("%s", bytes);
    printf("%d %s\n", key, bytes);
}
