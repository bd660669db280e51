#pragma provides shared_ptr weak_ptr make_shared enable_shared_from_this bad_weak_ptr
#pragma provides static_pointer_cast dynamic_pointer_cast const_pointer_cast
#pragma once
#include <std/exception.h>
#include <std/hash.h>
#include <std/unique_ptr.h>

class bad_weak_ptr : public exception {
  public:
    const char *what() const noexcept override { return "bad_weak_ptr"; }
};

/* All the owners together count as one watcher. */
struct __owners {
    long count = 1, watchers = 1;

    virtual ~__owners() {}
    virtual void end_target() = 0;
    void leave() {
        if (--count > 0) return;
        end_target();
        stop_watching();
    }
    void stop_watching() {
        if (--watchers == 0) delete this;
    }
};
template <class T, class Deleter> struct __owners_of : __owners {
    T *target;
    Deleter deleter;
    __owners_of(T *owned, Deleter given) : target(owned), deleter(given) {}
    void end_target() override { deleter(target); }
};

template <class T> class weak_ptr;
template <class T> class enable_shared_from_this;

template <class T> class shared_ptr {
  public:
    typedef typename __pointee<T>::type element_type;
    element_type *__target = nullptr;
    __owners *__shared = nullptr;

    shared_ptr() noexcept {}
    shared_ptr(nullptr_t) noexcept {}
    template <class U> explicit shared_ptr(U *target) {
        __own(target, default_delete<typename conditional<__pointee<T>::is_array, T, U>::type>());
    }
    template <class U, class Deleter> shared_ptr(U *target, Deleter deleter) {
        __own(target, deleter);
    }
    template <class U, class Deleter, class = __if_converts<U *, T *>>
    shared_ptr(unique_ptr<U, Deleter> &&other) {
        if (other) __own(other.release(), other.get_deleter());
    }
    shared_ptr(const shared_ptr &other) noexcept { __join(other.__target, other.__shared); }
    shared_ptr(shared_ptr &&other) noexcept { swap(other); }
    template <class U, class = __if_converts<U *, T *>>
    shared_ptr(const shared_ptr<U> &other) noexcept {
        __join(other.__target, other.__shared);
    }
    template <class U, class = __if_converts<U *, T *>>
    shared_ptr(shared_ptr<U> &&other) noexcept
        : __target(std::exchange(other.__target, nullptr)),
          __shared(std::exchange(other.__shared, nullptr)) {}
    template <class U> shared_ptr(const shared_ptr<U> &other, element_type *part) noexcept {
        __join(part, other.__shared);
    }
    template <class U> explicit shared_ptr(const weak_ptr<U> &other) {
        if (other.expired()) throw bad_weak_ptr();
        __join(other.__target, other.__shared);
    }
    ~shared_ptr() {
        if (__shared) __shared->leave();
    }

    shared_ptr &operator=(shared_ptr other) noexcept { return swap(other), *this; }
    void swap(shared_ptr &other) noexcept {
        __target = std::exchange(other.__target, __target);
        __shared = std::exchange(other.__shared, __shared);
    }
    template <class... Args> void reset(Args... args) { *this = shared_ptr(args...); }

    element_type *get() const { return __target; }
    long use_count() const { return __shared ? __shared->count : 0; }
    bool unique() const { return use_count() == 1; }
    __POINTER_MEMBERS

  private:
    void __join(element_type *target, __owners *shared) {
        __target = target;
        __shared = shared;
        if (shared) shared->count++;
    }
    template <class U, class Deleter> void __own(U *target, Deleter deleter) {
        __target = target;
        __shared = new __owners_of<U, Deleter>(target, deleter);
        __introduce(target, target);
    }
    template <class Self, class U>
    void __introduce(const enable_shared_from_this<Self> *base, U *target) {
        if (base) base->__self = shared_ptr<Self>(*this, (Self *)target);
    }
    void __introduce(const void *, const void *) {}
};

template <class T> class weak_ptr {
  public:
    typedef typename __pointee<T>::type element_type;
    element_type *__target = nullptr;
    __owners *__shared = nullptr;

    weak_ptr() noexcept {}
    weak_ptr(const weak_ptr &other) noexcept { __watch(other); }
    template <class U> weak_ptr(const weak_ptr<U> &other) noexcept { __watch(other); }
    template <class U> weak_ptr(const shared_ptr<U> &other) noexcept { __watch(other); }
    ~weak_ptr() {
        if (__shared) __shared->stop_watching();
    }

    weak_ptr &operator=(weak_ptr other) noexcept { return swap(other), *this; }
    void swap(weak_ptr &other) noexcept {
        __target = std::exchange(other.__target, __target);
        __shared = std::exchange(other.__shared, __shared);
    }
    void reset() { *this = weak_ptr(); }

    long use_count() const { return __shared ? __shared->count : 0; }
    bool expired() const { return use_count() == 0; }
    shared_ptr<T> lock() const { return expired() ? shared_ptr<T>() : shared_ptr<T>(*this); }

  private:
    template <class Pointer> void __watch(const Pointer &other) {
        __target = other.__target;
        __shared = other.__shared;
        if (__shared) __shared->watchers++;
    }
};

template <class T> class enable_shared_from_this {
  protected:
    /* A copy has owners of its own. */
    enable_shared_from_this() {}
    enable_shared_from_this(const enable_shared_from_this &) {}
    enable_shared_from_this &operator=(const enable_shared_from_this &) { return *this; }

  public:
    mutable weak_ptr<T> __self;

    shared_ptr<T> shared_from_this() { return shared_ptr<T>(__self); }
    shared_ptr<const T> shared_from_this() const { return shared_ptr<const T>(__self); }
    weak_ptr<T> weak_from_this() { return __self; }
};

template <class T, class... Args> shared_ptr<T> make_shared(Args &&...args) {
    return shared_ptr<T>(new T(static_cast<Args &&>(args)...));
}

template <class T, class U> shared_ptr<T> static_pointer_cast(const shared_ptr<U> &from) {
    return shared_ptr<T>(from, static_cast<T *>(from.get()));
}
template <class T, class U> shared_ptr<T> const_pointer_cast(const shared_ptr<U> &from) {
    return shared_ptr<T>(from, const_cast<T *>(from.get()));
}
template <class T, class U> shared_ptr<T> dynamic_pointer_cast(const shared_ptr<U> &from) {
    T *target = dynamic_cast<T *>(from.get());
    return target ? shared_ptr<T>(from, target) : shared_ptr<T>();
}

__COMPARISON((class A, class B), (const shared_ptr<A> &), (const shared_ptr<B> &), ==,
             a.get() == b.get())
__COMPARISON((class A, class B), (const shared_ptr<A> &), (const shared_ptr<B> &), <,
             a.get() < b.get())
__OTHER_COMPARISONS((class A, class B), (const shared_ptr<A> &), (const shared_ptr<B> &))
__POINTER_OPERATORS((class T), (shared_ptr<T>))

template <class T> struct hash<shared_ptr<T>> {
    size_t operator()(const shared_ptr<T> &pointer) const { return (size_t)pointer.get(); }
};
