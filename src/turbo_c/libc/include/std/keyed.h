/* The members of all eight maps and sets. Their `Store`, a tree or a hash table, finds the links
 * by their keys. A key is its element or the first half of it, so both have the same address. */
#pragma once
#include <std/node.h>
#include <std/ordering.h>
#include <std/pair.h>

/* A comparison may be a lambda, which cannot be assigned but can be made anew. */
template <class Function> void __remake(Function &old, const Function &model) {
    old.~Function();
    ::new ((void *)&old) Function(model);
}
template <class Function> void __swap_functions(Function &a, Function &b) {
    Function held = a;
    __remake(a, b);
    __remake(b, held);
}

struct __without_elements {
    explicit __without_elements() {}
};

/* `T` is const for a set. */
template <class Store, class T, bool IsUnique> class __keyed : public Store {
  protected:
    typedef typename Store::__link_type Link;
    typedef typename Store::__spot Spot;
    __LINKS_FOR_DEBUGGER(T, Link)

  public:
    typedef typename Store::key_type key_type;
    typedef typename remove_const<T>::type value_type;
    typedef __link_iterator<T, Link> iterator;
    typedef __link_iterator<const T, Link> const_iterator;
    typedef typename conditional<IsUnique, pair<iterator, bool>, iterator>::type __inserted;
    typedef __node<value_type, Link> node_type;
    typedef __node_inserted<iterator, node_type> insert_return_type;

  protected:
    typedef __elements<value_type, Link> Elements;

  public:
    /* The settings are a tree's comparison, or a table's number of buckets and its functions. */
    __keyed() {}
    template <class... More>
    explicit __keyed(const typename Store::__setting &setting, const More &...more)
        : Store(setting, more...) {}
    /* These delegate, so that the destructor runs if a copy throws. */
    template <class It, class = __if_iterator<It>, class... Settings>
    __keyed(It first, It last, const Settings &...settings) : __keyed(settings...) {
        insert(first, last);
    }
    __keyed(initializer_list<value_type> values) : __keyed() { insert(values); }
    template <class... More>
    __keyed(initializer_list<value_type> values, const typename Store::__setting &setting,
            const More &...more)
        : __keyed(setting, more...) {
        insert(values);
    }
    __keyed(const __keyed &other) : __keyed(__without_elements(), other) { __copy(other); }
    __keyed(__without_elements, const __keyed &model) : Store(model) {}
    __keyed(__keyed &&other) noexcept : Store(other) { this->__swap_links(other); }
    ~__keyed() { clear(); }
    __keyed &operator=(const __keyed &other) {
        if (this == &other) return *this;
        clear();
        __copy(other);
        return *this;
    }
    __keyed &operator=(__keyed &&other) noexcept {
        if (this == &other) return *this;
        clear();
        this->__swap_links(other);
        return *this;
    }
    void swap(__keyed &other) { this->__swap_links(other); }

    iterator begin() { return iterator(this->__beginning()); }
    iterator end() { return iterator(this->__ending()); }
    const_iterator begin() const { return const_iterator(this->__beginning()); }
    const_iterator end() const { return const_iterator(this->__ending()); }
    __CONTAINER_MEMBERS
    size_t max_size() const { return (size_t)-1 / 2 / (sizeof(Link) + sizeof(T)); }

    iterator find(const key_type &key) { return iterator(this->__find(key)); }
    const_iterator find(const key_type &key) const { return const_iterator(this->__find(key)); }
    bool contains(const key_type &key) const { return this->__find(key) != &this->__end; }
    size_t count(const key_type &key) const {
        if (IsUnique) return contains(key);
        size_t count = 0;
        __link *last = this->__past(key);
        for (__link *at = this->__from(key); at != last; at = at->next) count++;
        return count;
    }
    pair<iterator, iterator> equal_range(const key_type &key) {
        return {iterator(this->__from(key)), iterator(this->__past(key))};
    }
    pair<const_iterator, const_iterator> equal_range(const key_type &key) const {
        return {const_iterator(this->__from(key)), const_iterator(this->__past(key))};
    }
    iterator lower_bound(const key_type &key) { return iterator(this->__from(key)); }
    iterator upper_bound(const key_type &key) { return iterator(this->__past(key)); }
    const_iterator lower_bound(const key_type &key) const {
        return const_iterator(this->__from(key));
    }
    const_iterator upper_bound(const key_type &key) const {
        return const_iterator(this->__past(key));
    }

    __inserted insert(const value_type &value) { return __insert(value); }
    __inserted insert(value_type &&value) { return __insert(static_cast<value_type &&>(value)); }
    template <class A, class B, class = __if_makes<value_type, pair<A, B>>>
    __inserted insert(pair<A, B> &&value) {
        return emplace(static_cast<pair<A, B> &&>(value));
    }
    iterator insert(const __link_position &hint, value_type value) {
        return emplace_hint(hint, static_cast<value_type &&>(value));
    }
    template <class It, class = __if_iterator<It>> void insert(It first, It last) {
        for (; first != last; ++first) __adopt(Elements::make(*first));
    }
    void insert(initializer_list<value_type> values) { insert(values.begin(), values.end()); }
    template <class... Args> __inserted emplace(Args &&...args) {
        size_t old_size = this->__size;
        __link *link = __adopt(Elements::make(static_cast<Args &&>(args)...));
        return __result(link, old_size, integral_constant<bool, IsUnique>());
    }
    template <class... Args> iterator emplace_hint(const __link_position &hint, Args &&...args) {
        node_type node(Elements::make(static_cast<Args &&>(args)...));
        Spot spot;
        if (IsUnique || !hint.__is_valid() ||
            !this->__locate_near(hint.__at, Store::__key(node.__held), spot))
            return iterator(__adopt(static_cast<node_type &&>(node)));
        return iterator(this->__attach(node.__release(), spot));
    }

    node_type extract(const __link_position &at) {
        if (!at.__has_element()) return node_type();
        this->__detach((Link *)at.__at);
        return node_type((Link *)at.__at);
    }
    node_type extract(const key_type &key) {
        iterator at = find(key);
        return at == end() ? node_type() : extract(at);
    }
    template <class Value> auto insert(__node<Value, Link> &&node) {
        iterator at(node ? __adopt(static_cast<node_type &&>(node)) : this->__ending());
        return __node_result(at, node, integral_constant<bool, IsUnique>());
    }
    template <class Other> void merge(Other &&other) {
        if ((void *)&other == this) return;
        for (auto at = other.begin(); at != other.end();) {
            auto here = at++;
            if (!IsUnique || !contains(Store::__key(here.__at))) __adopt(other.extract(here));
        }
    }

    iterator erase(const __link_position &at) {
        return iterator(at.__has_element() ? __drop(at.__at) : this->__ending());
    }
    iterator erase(const __link_position &first, const __link_position &last) {
        iterator at(first.__is_valid() ? first.__at : last.__at);
        while (at != last && at.__has_element()) at = erase(at);
        return at;
    }
    size_t erase(const key_type &key) {
        size_t old_size = this->__size;
        __link *last = this->__past(key);
        for (__link *at = this->__from(key); at != last;) at = __drop(at);
        return old_size - this->__size;
    }
    void clear() {
        for (__link *at = Store::__next_to_end(this->__ending()); at != &this->__end;) {
            __link *next = Store::__next_to_end(at);
            Elements::destroy(at);
            at = next;
        }
        this->__end.next = this->__end.previous = &this->__end;
        this->__size = 0;
        this->__forget_links();
    }

  protected:
    pair<iterator, bool> __result(__link *link, size_t old_size, true_type) {
        return pair<iterator, bool>(iterator(link), this->__size > old_size);
    }
    iterator __result(__link *link, size_t, false_type) { return iterator(link); }

    /* The link that has this key already, if that stands in the way. Else it fills in `spot`. */
    __link *__obstacle(const key_type &key, Spot &spot) {
        __link *same = this->__locate(key, spot);
        return IsUnique ? same : nullptr;
    }
    template <class Value> __inserted __insert(Value &&value) {
        size_t old_size = this->__size;
        Spot spot;
        __link *link = __obstacle(reinterpret_cast<const key_type &>(value), spot);
        if (!link) link = this->__attach(Elements::make(static_cast<Value &&>(value)), spot);
        return __result(link, old_size, integral_constant<bool, IsUnique>());
    }
    /* Returns the link that has the node's key. The node keeps its own if that is another. */
    __link *__adopt(node_type &&node) {
        Spot spot;
        __link *same = __obstacle(Store::__key(node.__held), spot);
        return same ? same : this->__attach(node.__release(), spot);
    }
    __link *__adopt(Link *link) { return __adopt(node_type(link)); }
    iterator __node_result(iterator at, node_type &, false_type) { return at; }
    insert_return_type __node_result(iterator at, node_type &node, true_type) {
        return {at, at != end() && node.empty(), static_cast<node_type &&>(node)};
    }
    /* Returns the next link. */
    __link *__drop(__link *link) {
        __link *next = link->next;
        this->__detach((Link *)link);
        Elements::destroy(link);
        return next;
    }
    void __copy(const __keyed &other) {
        this->__prepare_copy(other);
        for (__link *at = other.__beginning(); at != &other.__end; at = at->next)
            this->__attach_last(Elements::make((const value_type &)Elements::of(at)), (Link *)at);
    }
};

/* What a map and an unordered_map add. */
template <class Store, class T>
class __mapping : public __keyed<Store, pair<const typename Store::key_type, T>, true> {
    typedef typename Store::key_type Key;
    typedef __keyed<Store, pair<const Key, T>, true> Base;
    typedef typename Base::Elements Elements;

  public:
    typedef T mapped_type;
    using Base::Base;

    T &operator[](const Key &key) { return Elements::of(__link_for(key)).second; }
    T &at(const Key &key) { return __at(key); }
    const T &at(const Key &key) const { return __at(key); }

    template <class... Args> typename Base::__inserted try_emplace(const Key &key, Args &&...args) {
        size_t old_size = this->__size;
        __link *link = __link_for(key, static_cast<Args &&>(args)...);
        return this->__result(link, old_size, true_type());
    }
    template <class Value = T>
    typename Base::__inserted insert_or_assign(const Key &key, Value &&value) {
        auto result = try_emplace(key, static_cast<Value &&>(value));
        if (!result.second) result.first->second = static_cast<Value &&>(value);
        return result;
    }

  private:
    template <class... Args> __link *__link_for(const Key &key, Args &&...args) {
        typename Base::Spot spot;
        __link *link = this->__locate(key, spot);
        if (link) return link;
        auto made = Elements::make(__in_parts(), key, static_cast<Args &&>(args)...);
        return this->__attach(made, spot);
    }
    T &__at(const Key &key) const {
        __link *link = this->__find(key);
        if (link == &this->__end) throw out_of_range(Store::__missing_key());
        return Elements::of(link).second;
    }
};
