#pragma provides unique_ptr make_unique default_delete auto_ptr
#pragma once
#include <_streams.h>
#include <std/core.h>

template <class T> struct default_delete {
    default_delete() {}
    template <class Derived> default_delete(const default_delete<Derived> &) {}
    void operator()(T *object) const { delete object; }
};
template <class T> struct default_delete<T[]> {
    void operator()(T *objects) const { delete[] objects; }
};

/* What a smart pointer to T points to. */
template <class T> struct __pointee {
    typedef T type;
    static const bool is_array = false;
};
template <class T> struct __pointee<T[]> {
    typedef T type;
    static const bool is_array = true;
};

/* For a class that has `element_type` and `get`. Two are templates, since the type may be void. */
#define __POINTER_MEMBERS \
    template <class Target = element_type> Target &operator*() const { return *get(); } \
    template <class Target = element_type> Target &operator[](size_t index) const { \
        return get()[index]; \
    } \
    element_type *operator->() const { return get(); } \
    explicit operator bool() const { return get() != nullptr; } \
    bool operator==(nullptr_t) const { return !get(); } \
    bool operator!=(nullptr_t) const { return get() != nullptr; }

/* `head` is the template's parameters and `Self` its type, each in parentheses. */
#define __POINTER_OPERATORS(head, Self) \
    template <__BARE head> bool operator==(nullptr_t, const __BARE Self &b) { return !b; } \
    template <__BARE head> bool operator!=(nullptr_t, const __BARE Self &b) { return bool(b); } \
    template <__BARE head> ostream &operator<<(ostream &stream, const __BARE Self &pointer) { \
        return stream << pointer.get(); \
    }

/* The usual deleter is not kept, so that a unique_ptr is no larger than a pointer. */
template <class Deleter> struct __kept_deleter {
    Deleter __deleter;
    __kept_deleter() : __deleter() {}
    __kept_deleter(Deleter deleter) : __deleter(static_cast<Deleter &&>(deleter)) {}
    Deleter &get_deleter() { return __deleter; }
};
template <class T> struct __kept_deleter<default_delete<T>> {
    __kept_deleter() {}
    __kept_deleter(default_delete<T>) {}
    default_delete<T> get_deleter() { return default_delete<T>(); }
};

template <class T, class Deleter = default_delete<T>>
class unique_ptr : public __kept_deleter<Deleter> {
  public:
    typedef typename __pointee<T>::type element_type;
    typedef element_type *pointer;
    typedef Deleter deleter_type;

  private:
    typedef __kept_deleter<Deleter> Base;
    pointer __target;

  public:
    unique_ptr() noexcept : __target(nullptr) {}
    unique_ptr(nullptr_t) noexcept : __target(nullptr) {}
    explicit unique_ptr(pointer target) noexcept : __target(target) {}
    unique_ptr(pointer target, Deleter deleter) : Base(deleter), __target(target) {}
    unique_ptr(const unique_ptr &) = delete;
    unique_ptr(unique_ptr &&other) noexcept
        : Base(other.get_deleter()), __target(other.release()) {}
    template <class Derived, class D, class = __if_converts<Derived *, T *>>
    unique_ptr(unique_ptr<Derived, D> &&other) noexcept
        : Base(other.get_deleter()), __target(other.release()) {}
    ~unique_ptr() { reset(); }

    unique_ptr &operator=(const unique_ptr &) = delete;
    unique_ptr &operator=(unique_ptr &&other) noexcept {
        /* `other` may be a part of the old target. */
        Deleter deleter = other.get_deleter();
        reset(other.release());
        this->get_deleter() = deleter;
        return *this;
    }

    pointer get() const { return __target; }
    pointer release() { return std::exchange(__target, nullptr); }
    void reset(pointer target = nullptr) {
        pointer old = std::exchange(__target, target);
        if (old) this->get_deleter()(old);
    }
    void swap(unique_ptr &other) noexcept { std::swap(*this, other); }
    __POINTER_MEMBERS
};

#define __UNIQUE_HEAD (class A, class AD, class B, class BD)
__COMPARISON(__UNIQUE_HEAD, (const unique_ptr<A, AD> &), (const unique_ptr<B, BD> &), ==,
             a.get() == b.get())
__COMPARISON(__UNIQUE_HEAD, (const unique_ptr<A, AD> &), (const unique_ptr<B, BD> &), <,
             a.get() < b.get())
__OTHER_COMPARISONS(__UNIQUE_HEAD, (const unique_ptr<A, AD> &), (const unique_ptr<B, BD> &))
__POINTER_OPERATORS((class T, class D), (unique_ptr<T, D>))

template <class T, class... Args>
__if<!__pointee<T>::is_array, unique_ptr<T>> make_unique(Args &&...args) {
    return unique_ptr<T>(new T(static_cast<Args &&>(args)...));
}
template <class T> __if<__pointee<T>::is_array, unique_ptr<T>> make_unique(size_t count) {
    return unique_ptr<T>(new typename __pointee<T>::type[count]());
}

/* Older textbooks have it. A copy takes the target away. */
template <class T> class auto_ptr : public unique_ptr<T> {
  public:
    explicit auto_ptr(T *target = nullptr) : unique_ptr<T>(target) {}
    auto_ptr(const auto_ptr &other) : unique_ptr<T>(const_cast<auto_ptr &>(other).release()) {}
    auto_ptr &operator=(const auto_ptr &other) {
        this->reset(const_cast<auto_ptr &>(other).release());
        return *this;
    }
};
