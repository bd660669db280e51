/* The store of the ordered maps and sets: an AVL tree, whose branches are also linked in order. */
#pragma once
#include <std/keyed.h>

struct __branch : __link {
    __branch *parent, *left, *right;
    int height;
};

/* Where a new branch is to hang. */
struct __tree_spot {
    __branch *parent;
    bool is_left;
};

/* All that needs no key. */
struct __balanced : __chain {
    __branch *__root = nullptr;

    static int __height(__branch *branch) { return branch ? branch->height : 0; }
    static int __lean(__branch *branch) { return __height(branch->left) - __height(branch->right); }
    static void __measure(__branch *branch) {
        int left = __height(branch->left);
        int right = __height(branch->right);
        branch->height = 1 + (left > right ? left : right);
    }
    /* Hangs `heir`, which may be null, where `old` hangs. */
    void __replace(__branch *old, __branch *heir) {
        __branch *parent = old->parent;
        if (!parent) __root = heir;
        else if (parent->left == old) parent->left = heir;
        else parent->right = heir;
        if (heir) heir->parent = parent;
    }
    /* Turns the tree so that `child` stands above its parent. */
    void __lift(__branch *child) {
        __branch *parent = child->parent;
        bool is_left = parent->left == child;
        __branch *between = is_left ? child->right : child->left;
        __replace(parent, child);
        (is_left ? parent->left : parent->right) = between;
        (is_left ? child->right : child->left) = parent;
        if (between) between->parent = parent;
        parent->parent = child;
        __measure(parent);
        __measure(child);
    }
    /* Goes up from a branch whose children have changed, until a height stays as it was. */
    void __rebalance(__branch *branch) {
        for (; branch; branch = branch->parent) {
            int old_height = branch->height;
            int lean = __lean(branch);
            if (lean > 1 || lean < -1) {
                branch = lean > 0 ? branch->left : branch->right;
                if (__lean(branch) * lean < 0) {
                    branch = lean > 0 ? branch->right : branch->left;
                    __lift(branch);
                }
                __lift(branch);
            } else {
                __measure(branch);
            }
            if (branch->height == old_height) return;
        }
    }

    __link *__attach(__branch *branch, __tree_spot spot) {
        __branch *parent = spot.parent;
        branch->parent = parent;
        branch->left = branch->right = nullptr;
        branch->height = 1;
        if (!parent) __root = branch;
        else if (spot.is_left) parent->left = branch;
        else parent->right = branch;
        __link *next = !parent ? __ending() : spot.is_left ? parent : parent->next;
        __link_before(next, branch, branch);
        __size++;
        __rebalance(parent);
        return branch;
    }
    void __attach_last(__branch *branch, __branch *) {
        __attach(branch, {__size ? (__branch *)__end.previous : nullptr, false});
    }
    void __detach(__branch *branch) {
        __branch *changed = branch->parent;
        if (branch->left && branch->right) {
            /* The next in order has no left child, so it can leave its place and take this one. */
            __branch *heir = (__branch *)branch->next;
            changed = heir->parent == branch ? heir : heir->parent;
            __replace(heir, heir->right);
            heir->left = branch->left;
            heir->right = branch->right;
            heir->height = branch->height;
            heir->left->parent = heir;
            if (heir->right) heir->right->parent = heir;
            __replace(branch, heir);
        } else {
            __replace(branch, branch->left ? branch->left : branch->right);
        }
        __unlink(branch, branch);
        __size--;
        __rebalance(changed);
    }
    /* g++ ends the elements from the greatest down. */
    static __link *__next_to_end(__link *link) { return link->previous; }
    void __forget_links() { __root = nullptr; }
    static const char *__missing_key() { return "map::at"; }
};

template <class Key, class Less> class __tree : public __balanced {
    mutable Less __order;

  public:
    typedef Key key_type;
    typedef Less key_compare, __setting;
    typedef __branch __link_type;
    typedef __tree_spot __spot;

    __tree() : __order() {}
    explicit __tree(const Less &order) : __order(order) {}
    /* The copy has no elements yet. */
    __tree(const __tree &other) : __order(other.__order) {}
    Less key_comp() const { return __order; }

    static const Key &__key(const __link *link) { return *(const Key *)((__branch *)link + 1); }

    /* The first link whose key is not less, and the first whose key is greater. */
    __link *__from(const Key &key) const {
        __link *found = __ending();
        for (__branch *at = __root; at;) {
            if (__order(*(const Key *)(at + 1), key)) {
                at = at->right;
            } else {
                found = at;
                at = at->left;
            }
        }
        return found;
    }
    __link *__past(const Key &key) const {
        __tree_spot spot = __descend(key);
        return !spot.parent ? __ending() : spot.is_left ? spot.parent : spot.parent->next;
    }
    __link *__find(const Key &key) const {
        __link *found = __from(key);
        return found == &__end || __order(key, __key(found)) ? &__end : found;
    }
    /* Returns a link with the same key, if there is one. The spot is after all such. */
    __link *__locate(const Key &key, __tree_spot &spot) const {
        spot = __descend(key);
        if (!spot.parent) return nullptr;
        __link *before = spot.is_left ? spot.parent->previous : spot.parent;
        return before == &__end || __order(__key(before), key) ? nullptr : before;
    }
    /* Among equal keys, the spot is as near before `hint` as can be. False if that is after all. */
    bool __locate_near(__link *hint, const Key &key, __tree_spot &spot) const {
        if (hint == &__end || __order(key, __key(hint))) return false;
        __branch *next = (__branch *)(__order(__key(hint), key) ? __from(key) : hint);
        if (next == &__end) return false;
        spot = {next->left ? (__branch *)next->previous : next, !next->left};
        return true;
    }
    void __prepare_copy(const __tree &other) { __remake(__order, other.__order); }
    void __swap_links(__tree &other) {
        __swap_chains(other);
        std::swap(__root, other.__root);
        __swap_functions(__order, other.__order);
    }

  private:
    __tree_spot __descend(const Key &key) const {
        __branch *parent = nullptr;
        bool is_left = false;
        for (__branch *at = __root; at; at = is_left ? at->left : at->right) {
            parent = at;
            is_left = __order(key, *(const Key *)(at + 1));
        }
        return {parent, is_left};
    }
};
