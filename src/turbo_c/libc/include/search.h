#pragma once
typedef int (*__comparison)(const void *, const void *);
/* Moves the first `count` of `size` bytes to their end. */
void __rotate(void *bytes, size_t count, size_t size);
/* Merges `left` items with some that follow them. Each choice says which run gives the next. */
void __interleave(void *items, size_t left, size_t size, const char *choices, size_t count);
void *memcpy(void *to, const void *from, size_t size);

enum { __SHORT_MERGE = 256 };

void __merge_short(char *items, size_t left, size_t right, size_t size, __comparison compare) {
    char takes_right[__SHORT_MERGE];
    char *a = items, *middle = items + left * size, *b = middle, *end = middle + right * size;
    int count = 0;
    while (1) {
        if (compare(a, b) > 0) {
            takes_right[count] = 1;
            ++count;
            b += size;
            if (b == end) break;
        } else {
            takes_right[count] = 0;
            ++count;
            a += size;
            if (a == middle) break;
        }
    }
    if (b != middle) __interleave(items, left, size, takes_right, count);
}

/* Merges two sorted runs in place. Long ones are split by the middle item of the longer. */
void __merge(char *items, size_t left, size_t right, size_t size, __comparison compare) {
    while (left && right) {
        char *second = items + left * size;
        size_t low = 0, high, from_left, from_right;
        if (left + right <= __SHORT_MERGE) {
            __merge_short(items, left, right, size, compare);
            return;
        }
        if (compare(second - size, second) <= 0) return;
        from_left = left / 2;
        from_right = right / 2;
        for (high = left > right ? right : left; low < high;) {
            size_t middle = low + (high - low) / 2;
            if (left > right ? compare(items + from_left * size, second + middle * size) > 0
                             : compare(items + middle * size, second + from_right * size) <= 0)
                low = middle + 1;
            else
                high = middle;
        }
        if (left > right) from_right = low;
        else from_left = low;
        __rotate(items + from_left * size, (left - from_left) * size,
                 (left - from_left + from_right) * size);
        __merge(items, from_left, from_right, size, compare);
        items += (from_left + from_right) * size;
        left -= from_left;
        right -= from_right;
    }
}

/* Equal items keep their order, and no memory is taken from the program. */
void qsort(void *items, size_t count, size_t size, __comparison compare) {
    size_t half = count / 2;
    if (count < 2 || size == 0) return;
    if (half > 1) qsort(items, half, size, compare);
    if (count > 2) qsort((char *)items + half * size, count - half, size, compare);
    if (count <= __SHORT_MERGE) __merge_short((char *)items, half, count - half, size, compare);
    else __merge((char *)items, half, count - half, size, compare);
}

void *bsearch(const void *key, const void *items, size_t count, size_t size, __comparison compare) {
    size_t low = 0;
    while (low < count) {
        size_t middle = low + (count - low) / 2;
        char *item = (char *)items + middle * size;
        int order = compare(key, item);
        if (order == 0) return item;
        if (order > 0) low = middle + 1;
        else count = middle;
    }
    return NULL;
}

void *lfind(const void *key, const void *items, size_t *count, size_t size, __comparison compare) {
    for (size_t i = 0; i < *count; i++)
        if (compare(key, (char *)items + i * size) == 0) return (char *)items + i * size;
    return NULL;
}

void *lsearch(const void *key, void *items, size_t *count, size_t size, __comparison compare) {
    void *found = lfind(key, items, count, size, compare);
    return found ? found : memcpy((char *)items + (*count)++ * size, key, size);
}
