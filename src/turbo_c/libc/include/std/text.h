/* What a string and a string_view share. */
#pragma once
#include <_streams.h>
#include <std/container.h>

/* `unit` is the size of a character. The natives know these numbers. */
enum __search { __FIND, __RFIND, __FIRST_OF, __LAST_OF, __FIRST_NOT_OF, __LAST_NOT_OF };
size_t __search_text(int unit, const void *text, size_t size, const void *part, size_t part_size,
                     size_t from, int search);
int __compare_text(int unit, const void *a, size_t a_size, const void *b, size_t b_size);
void __put_sized_text(__stream *s, const char *text, size_t size);

void __refuse_null_text() {
    throw logic_error("basic_string: construction from null is not valid");
}
template <class C> size_t __length(const C *text) {
    if (!text) __refuse_null_text();
    if (sizeof(C) == 1) return strlen((const char *)text);
    size_t length = 0;
    while (text[length]) length++;
    return length;
}

void __refuse_position(const char *function, size_t at, size_t size) {
    char format[100];
    snprintf(format, sizeof format, "%s: __pos (which is %%zu) > this->size() (which is %%zu)",
             function);
    __throw_out_of_range(format, at, size);
}
/* How many of `count` characters from `at` on are there. */
size_t __fitting(const char *function, size_t at, size_t count, size_t size) {
    if (at > size) __refuse_position(function, at, size);
    return count < size - at ? count : size - at;
}

template <class C> class basic_string;
template <class C> class basic_string_view;

#define __SEARCH(name, search, start) \
    size_t name(const C *part, size_t from, size_t count) const { \
        return __search_text(sizeof(C), data(), size(), part, count, from, search); \
    } \
    size_t name(const __view &part, size_t from = start) const { \
        return name(part.data(), from, part.size()); \
    } \
    size_t name(C character, size_t from = start) const { return name(&character, from, 1); }

/* For a class that has `data` and `size`. */
#define __TEXT_MEMBERS \
    typedef C value_type; \
    typedef char_traits<C> traits_type; \
    typedef basic_string_view<C> __view; \
    static const size_t npos = (size_t)-1; \
    size_t length() const { return size(); } \
    size_t max_size() const { return npos / 4 / sizeof(C); } \
    bool empty() const { return size() == 0; } \
    __SEARCH(find, __FIND, 0) \
    __SEARCH(rfind, __RFIND, npos) \
    __SEARCH(find_first_of, __FIRST_OF, 0) \
    __SEARCH(find_last_of, __LAST_OF, npos) \
    __SEARCH(find_first_not_of, __FIRST_NOT_OF, 0) \
    __SEARCH(find_last_not_of, __LAST_NOT_OF, npos) \
    bool contains(const __view &part) const { return find(part) != npos; } \
    bool contains(C character) const { return find(character) != npos; } \
    bool starts_with(const __view &part) const { return rfind(part, 0) == 0; } \
    bool starts_with(C character) const { return rfind(character, 0) == 0; } \
    bool ends_with(const __view &part) const { \
        return size() >= part.size() && find(part, size() - part.size()) != npos; \
    } \
    bool ends_with(C character) const { return ends_with(__view(&character, 1)); } \
    int compare(const __view &other) const { \
        return __compare_text(sizeof(C), data(), size(), other.data(), other.size()); \
    } \
    int compare(size_t at, size_t count, const __view &other) const { \
        return __part("basic_string::compare", at, count).compare(other); \
    } \
    int compare(size_t at, size_t count, const C *other, size_t other_count) const { \
        return compare(at, count, __view(other, other_count)); \
    } \
    int compare(size_t at, size_t count, const __view &other, size_t other_at, \
                size_t other_count = npos) const { \
        return compare(at, count, other.__part("basic_string::compare", other_at, other_count)); \
    } \
    size_t copy(C *to, size_t count, size_t at = 0) const { \
        count = __fitting("basic_string::copy", at, count, size()); \
        memcpy(to, data() + at, count * sizeof(C)); \
        return count; \
    } \
    __view __part(const char *function, size_t at, size_t count) const { \
        return __view(data() + at, __fitting(function, at, count, size())); \
    }

/* A string takes one of these wherever it takes any kind of text. */
template <class C> class basic_string_view {
    const C *__items;
    size_t __size;

  public:
    typedef const C *iterator;
    typedef const C *const_iterator;

    basic_string_view() : __items(nullptr), __size(0) {}
    basic_string_view(const C *text, size_t size) : __items(text), __size(size) {}
    basic_string_view(const C *text) : __items(text), __size(__length(text)) {}
    basic_string_view(const basic_string<C> &text)
        : __items(text.data()), __size(text.size()) {}

    const C *data() const { return __items; }
    size_t size() const { return __size; }
    const C *begin() const { return __items; }
    const C *end() const { return __items + __size; }
    __TEXT_MEMBERS
    __CONTAINER_MEMBERS

    const C &operator[](size_t index) const {
        if (index < __size) return __items[index];
        return *(C *)__missing_index("string_view", index, __size, sizeof(C));
    }
    const C &at(size_t index) const {
        if (index < __size) return __items[index];
        __throw_out_of_range(
            "basic_string_view::at: __pos (which is %zu) >= this->size() (which is %zu)", index,
            __size);
    }
    const C &front() const { return (*this)[0]; }
    const C &back() const { return (*this)[__size - 1]; }
    __view substr(size_t at = 0, size_t count = npos) const {
        return __part("basic_string_view::substr", at, count);
    }
    void remove_prefix(size_t count) { *this = substr(count); }
    void remove_suffix(size_t count) { *this = substr(0, __size - count); }
    void swap(basic_string_view &other) { std::swap(*this, other); }
};
