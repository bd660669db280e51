/* The store of the unordered maps and sets. The links of a bucket stand together in the ring. A new
 * one goes to the front of its bucket, and a new bucket to the front of the ring: with these
 * numbers of buckets, that is the order in which g++ lists them. */
#pragma once
#include <std/hash.h>
#include <std/keyed.h>

struct __entry : __link {
    size_t hash;
};

struct __table_spot {
    size_t hash;
    /* One with the same key, or null. */
    __link *same;
};

/* All that needs no key. */
struct __buckets : __chain {
    /* The first link of each. There are none until the first element comes. */
    __entry **__heads = nullptr;
    size_t __count = 0;

    ~__buckets() { __delete(__heads); }
    size_t bucket_count() const { return __count ? __count : 1; }
    size_t bucket_size(size_t bucket) const {
        size_t size = 0;
        __entry *at = __count ? __heads[bucket] : nullptr;
        for (; at; at = __next_in_bucket(at)) size++;
        return size;
    }
    float load_factor() const { return (float)__size / bucket_count(); }
    float max_load_factor() const { return 1; }
    void max_load_factor(float) {}
    void reserve(size_t count) { rehash(count); }
    void rehash(size_t least) {
        size_t count = __bucket_count_for(least > __size ? least : __size + 1);
        if (count != __count) __spread(count);
    }

    static size_t __bucket_count_for(size_t least) {
        static const unsigned usual[] = {
            13, 29, 59, 127, 257, 541, 1109, 2357, 5087, 10273, 20753, 42043, 85229, 172933, 351061,
            712697, 1447153, 2938679, 5967347};
        for (unsigned count : usual)
            if (least <= count) return count;
        return least | 1;
    }
    __entry *__next_in_bucket(__entry *entry) const {
        __entry *next = (__entry *)entry->next;
        return next != &__end && next->hash % __count == entry->hash % __count ? next : nullptr;
    }
    void __put_before(__link *place, __entry *entry) {
        __entry *&head = __heads[entry->hash % __count];
        if (!place) place = head ? head : __beginning();
        if (!head || head == place) head = entry;
        __link_before(place, entry, entry);
    }
    void __use_heads(size_t count) {
        __delete(__heads);
        __heads = (__entry **)memset(__new(count * sizeof *__heads), 0, count * sizeof *__heads);
        __count = count;
    }
    void __spread(size_t count) {
        __use_heads(count);
        __link *at = __beginning();
        __end.next = __end.previous = &__end;
        while (at != &__end) {
            __link *next = at->next;
            __put_before(nullptr, (__entry *)at);
            at = next;
        }
    }

    __link *__attach(__entry *entry, __table_spot spot) {
        if (__size >= __count) __spread(__bucket_count_for(2 * __count));
        entry->hash = spot.hash;
        __put_before(spot.same, entry);
        __size++;
        return entry;
    }
    void __attach_last(__entry *entry, __entry *model) {
        entry->hash = model->hash;
        __entry *&head = __heads[entry->hash % __count];
        if (!head) head = entry;
        __link_before(__ending(), entry, entry);
        __size++;
    }
    void __detach(__entry *entry) {
        __entry *&head = __heads[entry->hash % __count];
        if (head == entry) head = __next_in_bucket(entry);
        __unlink(entry, entry);
        __size--;
    }
    static __link *__next_to_end(__link *link) { return link->next; }
    void __forget_links() { memset(__heads, 0, __count * sizeof *__heads); }
    static const char *__missing_key() { return "unordered_map::at"; }
};

template <class Key, class Hash, class Equal> class __table : public __buckets {
    mutable Hash __hash;
    mutable Equal __same;

  public:
    typedef Key key_type;
    typedef Hash hasher;
    typedef Equal key_equal;
    typedef size_t __setting;
    typedef __entry __link_type;
    typedef __table_spot __spot;

    explicit __table(size_t count = 0, const Hash &hash = Hash(), const Equal &same = Equal())
        : __hash(hash), __same(same) {
        if (count > 0) rehash(count);
    }
    /* The copy has no elements yet. */
    __table(const __table &other) : __hash(other.__hash), __same(other.__same) {}
    Hash hash_function() const { return __hash; }
    Equal key_eq() const { return __same; }
    size_t bucket(const Key &key) const { return __hash(key) % bucket_count(); }

    static const Key &__key(const __link *link) { return *(const Key *)((__entry *)link + 1); }

    __link *__locate(const Key &key, __table_spot &spot) const {
        spot.hash = __hash(key);
        __entry *at = __count ? __heads[spot.hash % __count] : nullptr;
        while (at && !(at->hash == spot.hash && __same(key, __key(at)))) at = __next_in_bucket(at);
        return spot.same = at;
    }
    __link *__find(const Key &key) const {
        __table_spot spot;
        return __locate(key, spot) ? spot.same : __ending();
    }
    __link *__from(const Key &key) const { return __find(key); }
    __link *__past(const Key &key) const {
        __link *at = __find(key);
        while (at != &__end && __same(key, __key(at))) at = at->next;
        return at;
    }
    bool __locate_near(__link *, const Key &, __table_spot &) const { return false; }
    void __prepare_copy(const __table &other) {
        __remake(__hash, other.__hash);
        __remake(__same, other.__same);
        if (other.__count > 0) __use_heads(other.__count);
    }
    void __swap_links(__table &other) {
        __swap_chains(other);
        std::swap(__heads, other.__heads);
        std::swap(__count, other.__count);
        __swap_functions(__hash, other.__hash);
        __swap_functions(__same, other.__same);
    }
};

template <class Table, class T> size_t __occurrences(const Table &table, const T &element) {
    size_t count = 0;
    auto same_key = table.equal_range(*(const typename Table::key_type *)&element);
    for (auto at = same_key.first; at != same_key.second; ++at) count += *at == element;
    return count;
}
template <class Table> bool __same_in_any_order(const Table &a, const Table &b) {
    if (a.size() != b.size()) return false;
    for (auto &element : a)
        if (__occurrences(a, element) != __occurrences(b, element)) return false;
    return true;
}
#define __UNORDERED_COMPARISONS(head, Self) \
    __COMPARISON(head, (const __BARE Self &), (const __BARE Self &), ==, \
                 __same_in_any_order(a, b)) \
    __COMPARISON(head, (const __BARE Self &), (const __BARE Self &), !=, !(a == b))
