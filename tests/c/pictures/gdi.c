#include <stdio.h>
#include <windows.h>

void save_bitmap(void) {
    BITMAPFILEHEADER file = {0x4D42, 70, 0, 0, 54};
    BITMAPINFOHEADER info = {sizeof info, 2, 2, 1, 24};
    BYTE rows[] = {255, 0, 0, 0, 255, 0, 0, 0, 0, 0, 255, 255, 0, 255, 0, 0};
    FILE *out = fopen("a.bmp", "wb");
    fwrite(&file, sizeof file, 1, out);
    fwrite(&info, sizeof info, 1, out);
    fwrite(rows, sizeof rows, 1, out);
    fclose(out);
}

int main(void) {
    HDC dc = GetDC(GetConsoleWindow()), memory = CreateCompatibleDC(dc);
    POINT star[] = {{360, 60}, {390, 150}, {315, 95}, {405, 95}, {330, 150}};
    RECT box = {20, 260, 220, 300};
    COORD cell = {10, 6};
    CONSOLE_SCREEN_BUFFER_INFOEX info = {sizeof info};
    HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);
    GetConsoleScreenBufferInfoEx(out, &info);
    info.ColorTable[0] = RGB(0, 20, 40);
    info.ColorTable[7] = RGB(255, 160, 0);
    SetConsoleScreenBufferInfoEx(out, &info);

    SelectObject(dc, CreatePen(PS_SOLID, 3, RGB(255, 255, 0)));
    SelectObject(dc, CreateSolidBrush(RGB(0, 90, 200)));
    Rectangle(dc, 20, 60, 160, 150);
    Ellipse(dc, 180, 60, 300, 150);
    Polygon(dc, star, 5);
    Pie(dc, 420, 60, 510, 150, 510, 80, 510, 130);
    SelectObject(dc, CreateHatchBrush(HS_DIAGCROSS, RGB(200, 0, 0)));
    RoundRect(dc, 530, 60, 620, 150, 30, 30);
    SelectObject(dc, CreatePen(PS_DASH, 1, RGB(0, 255, 0)));
    MoveToEx(dc, 20, 170, NULL);
    LineTo(dc, 620, 230);
    FrameRect(dc, &box, GetStockObject(WHITE_BRUSH));
    SelectObject(dc, CreateSolidBrush(RGB(90, 0, 90)));
    FloodFill(dc, 30, 270, RGB(255, 255, 255));
    SelectObject(dc, CreateFont(32, 0, 0, 0, FW_NORMAL, 0, 0, 0, 0, 0, 0, 0, 0, "Arial"));
    SetBkMode(dc, TRANSPARENT);
    SetTextColor(dc, RGB(255, 255, 255));
    DrawText(dc, "Snake", -1, &box, DT_CENTER | DT_VCENTER | DT_SINGLELINE);

    save_bitmap();
    SelectObject(memory, LoadImage(NULL, L"a.bmp", IMAGE_BITMAP, 60, 60, LR_LOADFROMFILE));
    BitBlt(dc, 260, 250, 60, 60, memory, 0, 0, SRCCOPY);
    TransparentBlt(dc, 340, 250, 120, 60, memory, 0, 0, 60, 60, RGB(255, 0, 255));

    printf("%06lX %06lX", GetPixel(dc, 30, 70), GetPixel(dc, 260, 250));
    SetConsoleCursorPosition(out, cell);
    printf("wiped");
    return 0;
}
