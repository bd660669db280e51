#pragma provides string wstring basic_string getline
#pragma once
#include <std/index_iterator.h>
#include <std/text.h>

/* The part of a string that its iterators know. A short string lies in the object itself, and
 * nothing points to it there. So all zeros is an empty string, and a record with short strings can
 * be written to a file and read again, as so many programs try. */
struct __string_head {
    /* Null for a short string. */
    void *__heap;
    size_t __size;
};

struct __string_position : __indexed {
    const __string_head *__owner;
    /* Where the characters lay when it was last found valid. */
    mutable const void *__seen;

    __string_position() : __owner(nullptr), __seen(nullptr) { __index = 0; }
    __string_position(const __string_head *owner, size_t index)
        : __owner(owner), __seen(owner->__heap) {
        __index = index;
    }

    const __string_head *__container() const {
        if (__seen != __owner->__heap) {
            __warn_of_iterator(__INVALIDATED);
            __seen = __owner->__heap;
        }
        return __owner;
    }
    void __step() { __index++; }
    size_t __offset_in(const __string_head *owner) const {
        if (__container() != owner) __warn_of_iterator(__FOREIGN);
        return __clamp_position(__index, owner->__size);
    }
};

template <class C> class basic_string : public __string_head {
    typedef __string_position Position;
    enum { SHORT = 16 / sizeof(C) - 1 };
    struct Local { C characters[SHORT + 1]; };
    union {
        size_t __room;
        Local __local;
    };

  public:
    typedef __index_iterator<basic_string, C, Position> iterator;
    typedef __index_iterator<basic_string, const C, Position> const_iterator;

    C *data() { return __heap ? (C *)__heap : __local.characters; }
    const C *data() const { return __heap ? (C *)__heap : __local.characters; }
    const C *c_str() const { return data(); }
    size_t size() const { return __size; }
    size_t capacity() const { return __heap ? __room : SHORT; }
    iterator begin() { return __iterator_at(0); }
    iterator end() { return __iterator_at(__size); }
    const_iterator begin() const { return const_iterator(Position(this, 0)); }
    const_iterator end() const { return const_iterator(Position(this, __size)); }
    __TEXT_MEMBERS
    __CONTAINER_MEMBERS

    basic_string() noexcept { __forget(); }
    basic_string(const C *text) { __begin_as(text, __length(text)); }
    basic_string(const C *text, size_t count) { __begin_as(text, count); }
    explicit basic_string(const __view &text) { __begin_as(text.data(), text.size()); }
    basic_string(const __view &text, size_t at, size_t count = npos) {
        count = __fitting("basic_string::basic_string", at, count, text.size());
        __begin_as(text.data() + at, count);
    }
    basic_string(size_t count, C character) { __fill(__begin_with(count), count, character); }
    basic_string(initializer_list<C> list) { __begin_as(list.begin(), list.size()); }
    template <class It, class = __if_iterator<It>> basic_string(It first, It last) {
        __forget();
        for (; first != last; ++first) push_back(*first);
    }
    basic_string(const basic_string &other) {
        if (other.__heap) __begin_as((C *)other.__heap, other.__size);
        else __copy_fields(other);
    }
    basic_string(basic_string &&other) noexcept {
        __copy_fields(other);
        other.__forget();
    }
    ~basic_string() {
        if (!__heap) return;
        __delete(__heap);
        __forget();
    }

    basic_string &operator=(const basic_string &other) {
        if (__heap || other.__heap) return assign(other.data(), other.__size);
        __copy_fields(other);
        return *this;
    }
    basic_string &operator=(basic_string &&other) noexcept {
        if (this == &other) return *this;
        if (__heap) __delete(__heap);
        __copy_fields(other);
        other.__forget();
        return *this;
    }
    basic_string &operator=(const C *text) { return assign(text, __length(text)); }
    basic_string &operator=(C character) { return assign(&character, 1); }
    basic_string &operator=(initializer_list<C> list) { return assign(list); }
    template <class View, class = __if<is_same<View, __view>::value>>
    basic_string &operator=(const View &text) {
        return assign(text);
    }
    void swap(basic_string &other) noexcept { std::swap(*this, other); }

    /* The NUL after the last character may be read. */
    C &operator[](size_t index) { return index <= __size ? data()[index] : __outside(index); }
    const C &operator[](size_t index) const {
        return index <= __size ? data()[index] : __outside(index);
    }
    C &at(size_t index) { return __at(index); }
    const C &at(size_t index) const { return __at(index); }
    C &front() { return __size ? data()[0] : __none("front"); }
    const C &front() const { return __size ? data()[0] : __none("front"); }
    C &back() { return __size ? data()[__size - 1] : __none("back"); }
    const C &back() const { return __size ? data()[__size - 1] : __none("back"); }
    basic_string substr(size_t at = 0, size_t count = npos) const {
        return basic_string(data() + at, __fitting("basic_string::substr", at, count, __size));
    }

    void reserve(size_t room = 0) {
        if (room > capacity()) __grow(room);
    }
    void shrink_to_fit() { *this = basic_string(*this); }
    void clear() { __cut_to(0); }
    void resize(size_t size, C character = C()) {
        if (size > __size) append(size - __size, character);
        else __cut_to(size);
    }
    void push_back(C character) {
        size_t size = __size;
        if (size == capacity()) __grow(size + 1);
        C *end = data() + size;
        end[0] = character;
        end[1] = 0;
        __size = size + 1;
    }
    void pop_back() {
        if (__size == 0) return __warn_of_empty("string", "pop_back");
        __cut_to(__size - 1);
    }

    basic_string &operator+=(const basic_string &text) { return __add(text.data(), text.__size); }
    basic_string &operator+=(const C *text) { return __add(text, __length(text)); }
    basic_string &operator+=(const __view &text) { return append(text); }
    basic_string &operator+=(initializer_list<C> list) { return append(list); }
    basic_string &operator+=(C character) { return push_back(character), *this; }

    /* `assign`, `append`, `insert` and `replace` each take text in all these forms. They put it in
     * place of `count` characters from `at` on. `before` is the parameters that say where. */
#define __TAKES_TEXT(name, before, at, count) \
    basic_string &name(__BARE before const C *text, size_t size) { \
        return __splice("basic_string::" #name, at, count, text, size); \
    } \
    basic_string &name(__BARE before const __view &text, size_t from = 0, size_t size = npos) { \
        size = __fitting("basic_string::" #name, from, size, text.size()); \
        return __splice("basic_string::" #name, at, count, text.data() + from, size); \
    } \
    basic_string &name(__BARE before size_t size, C character) { \
        __fill(__open_gap("basic_string::" #name, at, count, size), size, character); \
        return *this; \
    } \
    basic_string &name(__BARE before initializer_list<C> list) { \
        return __splice("basic_string::" #name, at, count, list.begin(), list.size()); \
    } \
    template <class It, class = __if_iterator<It>> \
    basic_string &name(__BARE before It text_first, It text_last) { \
        basic_string text(text_first, text_last); \
        return __splice("basic_string::" #name, at, count, text.data(), text.__size); \
    }
    __TAKES_TEXT(assign, (), 0, __size)
    __TAKES_TEXT(append, (), __size, 0)
    __TAKES_TEXT(insert, (size_t at,), at, 0)
    __TAKES_TEXT(replace, (size_t at, size_t count,), at, count)
    __TAKES_TEXT(replace, (const Position &first, const Position &last,), first.__offset_in(this),
                 last.__offset_in(this) - first.__index)

    iterator insert(const Position &at, C character) { return insert(at, 1, character); }
    iterator insert(const Position &at, size_t count, C character) {
        return __insert_all(at, basic_string(count, character));
    }
    iterator insert(const Position &at, initializer_list<C> list) {
        return __insert_all(at, basic_string(list));
    }
    template <class It, class = __if_iterator<It>>
    iterator insert(const Position &at, It first, It last) {
        return __insert_all(at, basic_string(first, last));
    }
    basic_string &erase(size_t at = 0, size_t count = npos) {
        __open_gap("basic_string::erase", at, count, 0);
        return *this;
    }
    iterator erase(const Position &at) {
        size_t index = at.__offset_in(this);
        if (index == __size) __warn_of_iterator(__AT_END);
        return erase(index, 1).__iterator_at(index);
    }
    iterator erase(const Position &first, const Position &last) {
        size_t index = first.__offset_in(this);
        return erase(index, last.__offset_in(this) - index).__iterator_at(index);
    }

    C &__follow(int index) {
        if ((size_t)index < __size) return data()[index];
        return *(C *)__missing_element(index == __size ? __AT_END : __OUTSIDE, sizeof(C));
    }
    /* What `+` gives. */
    basic_string(const C *a, size_t a_size, const C *b, size_t b_size) {
        C *to = __begin_with(a_size + b_size);
        memcpy(to, a, a_size * sizeof(C));
        memcpy(to + a_size, b, b_size * sizeof(C));
    }

  private:
    iterator __iterator_at(size_t index) { return iterator(Position(this, index)); }
    /* Programs that fill an empty string by index write into its room. */
    C &__outside(size_t index) const {
        C *stand_in = (C *)__missing_index("string", index, __size, sizeof(C));
        return index < capacity() ? (C &)data()[index] : *stand_in;
    }
    C &__none(const char *function) const {
        return *(C *)__missing_end("string", function, sizeof(C));
    }
    C &__at(size_t index) const {
        if (index < __size) return (C &)data()[index];
        __throw_out_of_range("basic_string::at: __n (which is %zu) >= this->size() (which is %zu)",
                             index, __size);
    }

    void __forget() {
        __heap = nullptr;
        __size = 0;
        __room = 0;
    }
    void __copy_fields(const basic_string &other) {
        __heap = other.__heap;
        __size = other.__size;
        __local = other.__local;
    }
    C *__allocate_characters(size_t room) {
        if (room > max_size()) __throw_length_error("basic_string::_M_create");
        return (C *)__new((room + 1) * sizeof(C));
    }
    /* For a constructor, which must fill in the characters. */
    C *__begin_with(size_t size) {
        __heap = nullptr;
        if (size > SHORT) {
            __heap = __allocate_characters(size);
            __room = size;
        }
        __cut_to(size);
        return data();
    }
    void __begin_as(const C *text, size_t size) {
        memcpy(__begin_with(size), text, size * sizeof(C));
    }
    void __cut_to(size_t size) {
        __size = size;
        data()[size] = 0;
    }
    static void __fill(C *to, size_t count, C character) {
        if (sizeof(C) == 1) memset(to, character, count);
        else while (count > 0) to[--count] = character;
    }
    void __grow(size_t room) {
        if (room < 2 * capacity()) room = 2 * capacity();
        void *heap = memcpy(__allocate_characters(room), data(), (__size + 1) * sizeof(C));
        if (__heap) __delete(__heap);
        __heap = heap;
        __room = room;
    }
    /* Takes out `count` characters, and returns the place of `added` new ones. */
    C *__open_gap(const char *function, size_t at, size_t count, size_t added) {
        count = __fitting(function, at, count, __size);
        size_t after = __size - at - count;
        if (added > max_size()) __throw_length_error(function);
        reserve(at + added + after);
        C *gap = data() + at;
        if (after > 0) memmove(gap + added, gap + count, after * sizeof(C));
        gap[added + after] = 0;
        __size = at + added + after;
        return gap;
    }
    basic_string &__splice(const char *function, size_t at, size_t count, const C *text,
                           size_t size) {
        /* Opening the gap would move a part of this same string. */
        if ((size_t)text - (size_t)data() < __size * sizeof(C))
            return __splice(function, at, count, basic_string(text, size).data(), size);
        memcpy(__open_gap(function, at, count, size), text, size * sizeof(C));
        return *this;
    }
    /* `append`, at less cost while there is room. */
    basic_string &__add(const C *text, size_t size) {
        if (size > capacity() - __size) return append(text, size);
        memcpy(data() + __size, text, size * sizeof(C));
        __cut_to(__size + size);
        return *this;
    }
    iterator __insert_all(const Position &at, const basic_string &text) {
        size_t index = at.__offset_in(this);
        return insert(index, text.data(), text.__size).__iterator_at(index);
    }
};

typedef basic_string<char> string;
typedef basic_string<wchar_t> wstring;

string operator""s(const char *text, size_t size) { return string(text, size); }
wstring operator""s(const wchar_t *text, size_t size) { return wstring(text, size); }

const char *__characters(const basic_string<char> &text) { return text.c_str(); }

template <class C, class T>
T *__unchecked(__index_iterator<basic_string<C>, T, __string_position> at) {
    basic_string<C> *text = (basic_string<C> *)at.__owner;
    return text->data() + at.__offset_in(text);
}
template <class C, class T>
T *__plain_data(__index_iterator<basic_string<C>, T, __string_position> at, size_t count) {
    basic_string<C> *text = (basic_string<C> *)at.__owner;
    return count <= text->size() - at.__offset_in(text) ? __unchecked(at) : nullptr;
}

template <class C> basic_string<C> operator+(const basic_string<C> &a, const basic_string<C> &b) {
    return basic_string<C>(a.data(), a.size(), b.data(), b.size());
}
template <class C> basic_string<C> operator+(const basic_string<C> &a, const C *b) {
    return basic_string<C>(a.data(), a.size(), b, __length(b));
}
template <class C> basic_string<C> operator+(const C *a, const basic_string<C> &b) {
    return basic_string<C>(a, __length(a), b.data(), b.size());
}
template <class C> basic_string<C> operator+(const basic_string<C> &a, C b) {
    return basic_string<C>(a.data(), a.size(), &b, 1);
}
template <class C> basic_string<C> operator+(C a, const basic_string<C> &b) {
    return basic_string<C>(&a, 1, b.data(), b.size());
}

/* Most strings differ in their first letters, and those are not worth a native call. */
template <class C> bool __is_same_text(const basic_string<C> &a, const C *b, size_t b_size) {
    if (a.size() != b_size) return false;
    if (b_size == 0) return true;
    return *a.data() == *b && __compare_text(sizeof(C), a.data(), b_size, b, b_size) == 0;
}
template <class C> bool operator==(const basic_string<C> &a, const basic_string<C> &b) {
    return __is_same_text(a, b.data(), b.size());
}
template <class C> bool operator==(const basic_string<C> &a, const C *b) {
    return *a.data() == *b && __is_same_text(a, b, __length(b));
}
template <class C> bool operator<(const basic_string<C> &a, const basic_string<C> &b) {
    return __compare_text(sizeof(C), a.data(), a.size(), b.data(), b.size()) < 0;
}
template <class C> bool operator==(const C *a, const basic_string<C> &b) { return b == a; }
template <class C> bool operator<(const basic_string<C> &a, const C *b) { return a.compare(b) < 0; }
template <class C> bool operator<(const C *a, const basic_string<C> &b) { return b.compare(a) > 0; }
__OTHER_COMPARISONS((class C), (const basic_string<C> &), (const basic_string<C> &))
__OTHER_COMPARISONS((class C), (const basic_string<C> &), (const C *))
__OTHER_COMPARISONS((class C), (const C *), (const basic_string<C> &))

/* These give a new block with a word, or with a line. It is null if the stream was not fit to read. */
char *__get_token(__stream *s, size_t *size);
char *__get_text(__stream *s, int last, size_t *size);

istream &__get_string(istream &stream, string &to, int last) {
    size_t size;
    __stream *record = stream.__record();
    char *text = last < 0 ? __get_token(record, &size) : __get_text(record, last, &size);
    if (text) to.assign(text, size);
    __delete(text);
    stream.__check();
    return stream;
}
istream &getline(istream &stream, string &line, char last = '\n') {
    return __get_string(stream, line, last & 255);
}
istream &getline(istream &&stream, string &line, char last = '\n') {
    return getline(stream, line, last);
}
istream &operator>>(istream &stream, string &word) { return __get_string(stream, word, EOF); }

/* It is a template so that nothing is turned into a string to be printed. */
template <class C, class = __if<sizeof(C) == 1>>
ostream &operator<<(ostream &stream, const basic_string<C> &text) {
    __put_sized_text(stream.__record(), (const char *)text.data(), text.size());
    return stream;
}
