#pragma provides MoveToEx LineTo Polyline Polygon Rectangle RoundRect Ellipse Arc Chord Pie FillRect
#pragma provides FrameRect FloodFill ExtFloodFill
/* GDI's lines and shapes. Each curve is drawn as a polygon. */
#pragma once
#include <math.h>
#include <win32/gdi.h>

/* Nothing further out than this can be seen. */
enum { __FARTHEST = 8192 };

/* Fills from `left` up to `right` in one row. */
void __brush_row(__tool *dc, const __tool *brush, int left, int right, int y) {
    if (brush->style == __SOLID) __fill_box(dc, left, y, right - left, 1, brush->color);
    for (int x = __max(left, 0); brush->style >= 0 && x < right && x < __FARTHEST; x++) {
        BOOL across = y % 8 == 3, down = x % 8 == 4, falls = (x - y) % 8 == 0, rises = (x + y) % 8 == 7;
        BOOL is_on[] = {across, down, falls, rises, across || down, falls || rises};
        if (is_on[brush->style % 6]) __fill_box(dc, x, y, 1, 1, brush->color);
        else if (dc->back_mode == OPAQUE) __fill_box(dc, x, y, 1, 1, dc->back_color);
    }
}

void __pen_dot(__tool *dc, const __tool *pen, int x, int y) {
    int width = __max(pen->width, 1);
    for (int row = 0; row < width; row++) {
        int off_centre = 2 * row + 1 - width;
        int length = width < 4 ? width : (int)(sqrt(width * width - off_centre * off_centre) + 0.5);
        __fill_box(dc, x - length / 2, y - width / 2 + row, length, 1, pen->color);
    }
}
/* It leaves out its last point. */
void __pen_line(__tool *dc, POINT from, POINT to) {
    static const unsigned dashes[] = {0xFFFFFF, 0x03FFFF, 0x1C71C7, 0x0381FF, 0x1C71FF};
    const __tool *pen = dc->selected[__PEN];
    long long across = (long long)to.x - from.x, down = (long long)to.y - from.y;
    long long steps = __max(llabs(across), llabs(down));
    unsigned pattern = dashes[pen->width <= 1 && pen->style > 0 && pen->style < PS_NULL ? pen->style : 0];
    for (int step = 0; pen->style != __HOLLOW && step < steps && step < 4 * __FARTHEST; step++) {
        int x = from.x + (2 * step * across + (across < 0 ? -steps : steps)) / (2 * steps);
        int y = from.y + (2 * step * down + (down < 0 ? -steps : steps)) / (2 * steps);
        if (pattern >> step % 24 & 1) __pen_dot(dc, pen, x, y);
    }
}

BOOL MoveToEx(HDC context, int x, int y, POINT *old) {
    __tool *dc = __tool_of(context, __CONTEXT);
    if (dc && old) *old = dc->position;
    if (dc) dc->position.x = x, dc->position.y = y;
    return dc != NULL;
}
BOOL LineTo(HDC context, int x, int y) {
    POINT from, to = {x, y};
    if (!MoveToEx(context, x, y, &from)) return FALSE;
    __pen_line((__tool *)context, from, to);
    return TRUE;
}
BOOL Polyline(HDC context, const POINT *points, int count) {
    __tool *dc = __tool_of(context, __CONTEXT);
    for (int i = 1; dc && i < count; i++) __pen_line(dc, points[i - 1], points[i]);
    return dc != NULL;
}

void __fill_polygon(__tool *dc, const POINT *points, int count) {
    int *crossings = (int *)malloc(count * sizeof(int)), top = __FARTHEST, bottom = 0;
    for (int i = 0; i < count; i++) top = __min(top, points[i].y), bottom = __max(bottom, points[i].y);
    for (int y = __max(top, 0); crossings && y < bottom && y < __FARTHEST; y++) {
        int found = 0;
        for (const POINT *a = points + count - 1, *b = points; b < points + count; a = b++) {
            int x, place;
            if ((a->y <= y) == (b->y <= y)) continue;
            x = a->x + ((long long)y - a->y) * (b->x - a->x) / (b->y - a->y);
            for (place = found++; place > 0 && crossings[place - 1] > x; place--)
                crossings[place] = crossings[place - 1];
            crossings[place] = x;
        }
        for (int i = 1; i < found; i += 2) __brush_row(dc, dc->selected[__BRUSH], crossings[i - 1], crossings[i], y);
    }
    free(crossings);
}
BOOL Polygon(HDC context, const POINT *points, int count) {
    __tool *dc = __tool_of(context, __CONTEXT);
    if (!dc || count < 2) return FALSE;
    if (dc->selected[__BRUSH]->style != __HOLLOW) __fill_polygon(dc, points, count);
    __pen_line(dc, points[count - 1], points[0]);
    return Polyline(context, points, count);
}

/* A shape's box leaves out its right and bottom edges. This gives the last pixels inside. */
RECT __inside(int left, int top, int right, int bottom) {
    RECT box = {__min(left, right), __min(top, bottom), __max(left, right) - 1, __max(top, bottom) - 1};
    return box;
}
BOOL Rectangle(HDC context, int left, int top, int right, int bottom) {
    RECT box = __inside(left, top, right, bottom);
    POINT corners[] = {{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    return left == right || top == bottom || Polygon(context, corners, 4);
}

enum { __MOST_POINTS = 129 };
/* Puts points along the ellipse in `box`, anticlockwise between two angles, and returns their count. */
int __trace_arc(POINT *points, RECT box, double start, double end) {
    double across = (box.right - box.left) / 2.0, down = (box.bottom - box.top) / 2.0;
    int sides = __min(__MOST_POINTS - 1, 2 + (int)((end - start) * sqrt(__max(across + down, 0))));
    for (int i = 0; i <= sides; i++) {
        double angle = start + (end - start) * i / sides;
        points[i].x = floor(box.left + across * (1 + cos(angle)) + 0.5);
        points[i].y = floor(box.top + down * (1 - sin(angle)) + 0.5);
    }
    return sides + 1;
}
BOOL RoundRect(HDC context, int left, int top, int right, int bottom, int width, int height) {
    RECT box = __inside(left, top, right, bottom), corner;
    POINT points[4 * __MOST_POINTS];
    int count = 0;
    width = __min(width, box.right - box.left), height = __min(height, box.bottom - box.top);
    for (int quarter = 0; quarter < 4; quarter++) {
        corner.left = quarter == 1 || quarter == 2 ? box.left : box.right - width;
        corner.top = quarter < 2 ? box.top : box.bottom - height;
        corner.right = corner.left + width, corner.bottom = corner.top + height;
        count += __trace_arc(points + count, corner, quarter * M_PI_2, (quarter + 1) * M_PI_2);
    }
    return Polygon(context, points, count);
}
BOOL Ellipse(HDC context, int left, int top, int right, int bottom) {
    return RoundRect(context, left, top, right, bottom, INT_MAX, INT_MAX);
}

double __angle_towards(RECT box, int x, int y) {
    double across = box.right - box.left, down = box.bottom - box.top;
    return atan2((box.top + down / 2 - y) * across, (x - box.left - across / 2) * down);
}
/* The arc goes between the rays from the centre through two points. */
int __trace_between(POINT *points, RECT box, int x1, int y1, int x2, int y2) {
    double start = __angle_towards(box, x1, y1), end = __angle_towards(box, x2, y2);
    return __trace_arc(points, box, start, end > start ? end : end + 2 * M_PI);
}
BOOL Arc(HDC context, int left, int top, int right, int bottom, int x1, int y1, int x2, int y2) {
    POINT points[__MOST_POINTS];
    return Polyline(context, points, __trace_between(points, __inside(left, top, right, bottom), x1, y1, x2, y2));
}
BOOL Chord(HDC context, int left, int top, int right, int bottom, int x1, int y1, int x2, int y2) {
    POINT points[__MOST_POINTS];
    return Polygon(context, points, __trace_between(points, __inside(left, top, right, bottom), x1, y1, x2, y2));
}
BOOL Pie(HDC context, int left, int top, int right, int bottom, int x1, int y1, int x2, int y2) {
    POINT points[__MOST_POINTS + 1] = {{(left + right) / 2, (top + bottom) / 2}};
    int count = __trace_between(points + 1, __inside(left, top, right, bottom), x1, y1, x2, y2);
    return Polygon(context, points, 1 + count);
}

int FillRect(HDC context, const RECT *area, HBRUSH with) {
    __tool *dc = __tool_of(context, __CONTEXT), *brush = __tool_of(with, __BRUSH);
    if (!dc || !brush) return FALSE;
    for (int y = __max(area->top, 0); y < area->bottom && y < __FARTHEST; y++)
        __brush_row(dc, brush, area->left, area->right, y);
    return TRUE;
}
int FrameRect(HDC context, const RECT *area, HBRUSH with) {
    RECT sides[] = {*area, *area, *area, *area};
    sides[0].bottom = area->top + 1, sides[1].top = area->bottom - 1;
    sides[2].right = area->left + 1, sides[3].left = area->right - 1;
    for (int i = 0; i < 4; i++)
        if (!FillRect(context, &sides[i], with)) return FALSE;
    return TRUE;
}

enum { FLOODFILLBORDER, FLOODFILLSURFACE };
/* What has the brush's colour counts as filled. */
BOOL __is_to_flood(__tool *dc, int x, int y, unsigned color, UINT how) {
    unsigned found = __color_at(dc, x, y);
    return found != CLR_INVALID && found != dc->selected[__BRUSH]->color &&
           (found == color) == (how == FLOODFILLSURFACE);
}
BOOL ExtFloodFill(HDC context, int x, int y, COLORREF given, UINT how) {
    enum { MOST_SEEDS = 1 << 16 };
    __tool *dc = __tool_of(context, __CONTEXT);
    unsigned color = __swap_colors(given);
    POINT *seeds;
    int count = 1;
    if (!dc || dc->selected[__BRUSH]->style != __SOLID) return __refuse("FloodFill", "fails without a solid brush");
    if (!__is_to_flood(dc, x, y, color, how) || !(seeds = (POINT *)malloc(MOST_SEEDS * sizeof *seeds))) return FALSE;
    for (seeds[0].x = x, seeds[0].y = y; count > 0;) {
        int left = seeds[--count].x, right = left;
        y = seeds[count].y;
        while (__is_to_flood(dc, right, y, color, how)) right++;
        while (left < right && __is_to_flood(dc, left - 1, y, color, how)) left--;
        __brush_row(dc, dc->selected[__BRUSH], left, right, y);
        /* A pixel that is too small for the screen to keep would be filled for ever. */
        if (left == right || __is_to_flood(dc, left, y, color, how)) continue;
        for (int next = y - 1; next <= y + 1; next += 2) {
            BOOL was_open = FALSE;
            for (x = left; x < right && count < MOST_SEEDS; x++) {
                BOOL is_open = __is_to_flood(dc, x, next, color, how);
                if (is_open && !was_open) seeds[count].x = x, seeds[count++].y = next;
                was_open = is_open;
            }
        }
    }
    free(seeds);
    return TRUE;
}
BOOL FloodFill(HDC context, int x, int y, COLORREF border) {
    return ExtFloodFill(context, x, y, border, FLOODFILLBORDER);
}
