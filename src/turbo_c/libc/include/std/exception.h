#pragma provides try throw typeid dynamic_cast type_info exception bad_exception bad_alloc
#pragma provides bad_array_new_length bad_cast bad_typeid terminate set_terminate get_terminate
#pragma provides terminate_handler
/* The base of the standard exceptions, and what the compiler calls for `throw`, `catch`, `typeid`
 * and `dynamic_cast`. The machine finds the handler and unwinds the calls. */
#pragma once
#pragma modern

class exception {
public:
    virtual ~exception() {}
    virtual const char *what() const noexcept { return "std::exception"; }
};
class bad_exception : public exception {
public:
    const char *what() const noexcept { return "std::bad_exception"; }
};
class bad_alloc : public exception {
public:
    const char *what() const noexcept { return "std::bad_alloc"; }
};
class bad_array_new_length : public bad_alloc {
public:
    const char *what() const noexcept { return "std::bad_array_new_length"; }
};
class bad_cast : public exception {
public:
    const char *what() const noexcept { return "std::bad_cast"; }
};
class bad_typeid : public exception {
public:
    const char *what() const noexcept { return "std::bad_typeid"; }
};

/* It lies just before each thrown object. */
struct __thrown {
    const void *tag;
    void (*destroy)(void *object, int is_whole);
    /* For a string, its c_str. */
    const char *(*text)(void *object);
    /* Where it was first thrown. */
    long long site;
    /* Its flight, each handler that has it, and each exception_ptr hold one. */
    int references;
};
enum { __THROWN_SIZE = 48 };
__thrown *__header_of(void *object) { return (__thrown *)((char *)object - __THROWN_SIZE); }

/* The object of the thread's innermost handler. Setting it gives the one before. */
void *__handled(void);
void *__set_handled(void *object);
/* So that bad_alloc can be thrown when the heap is full. */
long long __spare_thrown[16];

long long __call_site(void);
void __report_uncaught(int cause, const void *tag, long long site, const char *text, const int *number);
void __abort_with(const char *message);

void *__new_thrown(size_t size, const void *tag, void *destroy, void *text) {
    __thrown *header = (__thrown *)__allocate(__THROWN_SIZE + size);
    if (!header) {
        header = (__thrown *)__spare_thrown;
        if (header->tag || __THROWN_SIZE + size > sizeof __spare_thrown) __abort_with("`new` has run out of memory");
    }
    header->tag = tag;
    header->destroy = (void (*)(void *, int))destroy;
    header->text = (const char *(*)(void *))text;
    header->site = __call_site();
    header->references = 0;
    return (char *)header + __THROWN_SIZE;
}

void __free_thrown(void *object) {
    __thrown *header = __header_of(object);
    header->tag = 0;
    if (header != (__thrown *)__spare_thrown) __delete(header);
}

void __release_thrown(void *object) {
    __thrown *header = __header_of(object);
    if (--header->references > 0) return;
    if (header->destroy) header->destroy(object, 1);
    __free_thrown(object);
}

typedef void (*terminate_handler)();
terminate_handler __terminate_handler;
/* Why the machine found no handler, or 0. */
int __uncaught_cause;
terminate_handler get_terminate() { return __terminate_handler; }
terminate_handler set_terminate(terminate_handler handler) {
    terminate_handler old = __terminate_handler;
    __terminate_handler = handler;
    return old;
}

void terminate() {
    terminate_handler handler = set_terminate(0);
    if (handler) handler();
    if (!__handled()) __abort_with("the program called `terminate`");
    __thrown *header = __header_of(__handled());
    const char *text = header->text ? header->text(__handled()) : 0;
    const int *number = 0;
    try {
        throw;
    } catch (const exception &error) {
        text = error.what();
    } catch (const char *thrown) {
        text = thrown;
    } catch (const int &thrown) {
        number = &thrown;
    } catch (...) {
    }
    __report_uncaught(__uncaught_cause, header->tag, header->site, text, number);
}

void __throw(void *object) {
    __thrown *header = __header_of(object);
    header->references++;
    __uncaught_cause = __raise(object, header->tag);
    __set_handled(object);
    terminate();
}

void __rethrow() {
    if (!__handled()) __abort_with("`throw;` has nothing to throw again, since no `catch` is running");
    __throw(__handled());
}

/* `outer` is what __set_handled gave as the handler began. */
void __end_catch(void *outer) { __release_thrown(__set_handled(outer)); }

void __out_of_memory(size_t size) {
    if (size == (size_t)-1) throw bad_array_new_length();
    throw bad_alloc();
}

void *__checked_cast(const void *result) {
    if (!result) throw bad_cast();
    return (void *)result;
}

/* It has no members: its address is that of the type's name. */
class type_info {
    type_info(const type_info &);

public:
    const char *name() const { return (const char *)this; }
    size_t hash_code() const { return (size_t)this; }
    bool before(const type_info &other) const { return this < &other; }
    bool operator==(const type_info &other) const { return this == &other; }
    bool operator!=(const type_info &other) const { return this != &other; }
};

const type_info &__type_info(const void *tag) {
    if (!tag) throw bad_typeid();
    return *(const type_info *)tag;
}
