#include <ctype.h>
#include <locale.h>
#include <windows.h>

int main(void) {
    float a, b;
    char text[80], *end, *start = setlocale(LC_ALL, NULL);
    struct tm day = {5, 4, 15, 1, 2, 100, 3};
    puts(setlocale(LC_ALL, "Portuguese"));
    scanf("%f %f", &a, &b);
    printf("%.2f %g %.1e %s\n", (a + b) / 2, atof("2,5"), strtod("1,5;", &end), gcvt(0.5, 3, text));
    printf("%s %s %s\n", localeconv()->decimal_point, localeconv()->currency_symbol, end);
    strftime(text, sizeof text, "%#d de %B, %x", &day);
    printf("%s, %s", text, asctime(&day));
    printf("%d %d %d\n", strcoll("ana", "Bia"), isalpha(130) != 0, toupper(130));
    printf("%X %d\n", towupper(0x44F), iswlower(0x44F));
    setlocale(LC_NUMERIC, "C");
    strcpy(text, setlocale(LC_NUMERIC, NULL));
    printf("%s %.1f %d\n", text, 1.5, setlocale(LC_ALL, setlocale(LC_ALL, NULL)) != NULL);
    printf("%s", setlocale(LC_ALL, "Spanish_Mexico"));
    printf(" %.1f\n", 1.5);
    setlocale(LC_ALL, start);
    printf("%d %d\n", strcoll("ana", "Bia"), isalpha(130));
    return 0;
}
