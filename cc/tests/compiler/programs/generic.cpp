// The templates of standard C++: defaults, specialisation, members, and failed substitution.
template <class A, class B> struct Same { static const bool value = false; };
template <class T> struct Same<T, T> { static const bool value = true; };
template <class A, class B> constexpr bool same = Same<A, B>::value;
template <bool B, class T = void> struct If {};
template <class T> struct If<true, T> { using type = T; };
template <class...> using Void = void;
template <class T> T &&any();

template <class T = int, int N = 2 * sizeof(T)> struct Buffer { T items[N]; };
template <class T> struct Kind { enum { value = 0 }; };
template <class T> struct Kind<T *> { enum { value = 1 }; int get(); };
template <class T> struct Kind<const T *> { enum { value = 2 }; };
template <class T, int N> struct Kind<T[N]> { enum { value = N }; };
template <class R, class A> struct Kind<R(A)> { enum { value = 4 }; };
template <class T, int N> struct Kind<Buffer<T, N>> { enum { value = 5 }; };
template <class M, class C> struct Kind<M C::*> { enum { value = 6 }; };
template <> struct Kind<char> { enum { value = 7 }; int get(); };
template <class U> int Kind<U *>::get() { return sizeof(U); }
int Kind<char>::get() { return 70; }

template <int N> struct Factorial { static const long value = N * Factorial<N - 1>::value; };
template <> struct Factorial<0> { static const long value = 1; };
template <class T> constexpr T half = T(1) / 2;
template <int N> constexpr int sum_to = N + sum_to<N - 1>;
template <> constexpr int sum_to<0> = 0;
template <auto V> struct Constant { static constexpr auto value = V; };

template <class T> class List {
    struct Node { T item; Node *next; };
    Node *head = nullptr;
public:
    class Cursor;
    static int made;
    List() { made++; }
    template <class U> List(const List<U> &other) : head(nullptr) { made += other.head ? 0 : 10; }
    template <class U> U as(U offset) const;
    template <int N> int times() const { return N; }
    template <class U> operator U *() const { return nullptr; }
    template <class U> struct Rebind { typedef List<U> type; };
    List &operator=(const List &other);
    int name() { return 0; }
    void never() { T::nonsense(); }
    template <class> friend class List;
    template <class U> friend int peek(const List<U> &);
    friend int operator+(const List &, int n) { return n + sizeof(T); }
};
template <class T> List<T> &List<T>::operator=(const List &) { return *this; }
template <class T> int List<T>::made = 0;
template <class T> class List<T>::Cursor { public: T at; T get(); };
template <class E> E List<E>::Cursor::get() { return E(at); }
template <class T> template <class V> V List<T>::as(V offset) const { return offset + sizeof(T); }
template <> int List<char>::name() { return 1; }
template <class U> int peek(const List<U> &list) { return list.head == nullptr; }
template <class T> struct Entry { T value; };
template <class T> struct Table { void add(const Entry<T> &); };
struct Tree { List<Tree> children; Table<Tree> named; Kind<Tree(int)> maker; };
template <class T> struct Chain { Chain<T *> *next; };
template <class L> int through(L &list) {
    typename L::template Rebind<char>::type other;
    return list.template times<3>() + other.name();
}

struct Plain {
    template <class T> T twice(T value);
    template <class T> static int size() { return sizeof(T); }
};
template <class T> T Plain::twice(T value) { return 2 * value; }
template <> char Plain::twice<char>(char) { return 'x'; }

template <class T> int order(T) { return 0; }
template <class T> int order(T *) { return 1; }
template <class T> int order(const T *) { return 2; }
template <class T> int order(List<T> *) { return 3; }
template <> int order(double) { return 4; }
int order(long) { return 5; }
template <class T, int N> int length(T (&)[N]) { return N; }
template <class T> int category(T &&) { return same<T, int &> + 2 * same<T, const int &> + 3 * same<T, int>; }
template <class R, class T> R convert(T value) { return value; }
template <class T> int apply(T (*function)(T), T value) { return function(value); }
template <class T> T negate(T value) { return -value; }
template <template <class> class C, class T> int holds(C<T> &) { return sizeof(T); }
template <template <class> class C> struct Holder { C<short> held; };
struct Heir : List<short> {};
template <class T> int element(const List<T> &) { return sizeof(T); }

struct Sized { typedef int type; int size() const { return 9; } };
template <class T> auto measure(const T &value, int) -> decltype(value.size()) { return value.size(); }
template <class T> int measure(const T &, long) { return -1; }
template <class T, class = void> struct HasType { static const bool value = false; };
template <class T> struct HasType<T, Void<typename T::type>> { static const bool value = true; };
template <class T> typename If<sizeof(T) == 1, int>::type width(T) { return 1; }
template <class T> typename If<(sizeof(T) > 1), int>::type width(T) { return 2; }
template <class T, typename If<same<T, int>, int>::type = 0> int pick(T) { return 1; }
template <class T, typename If<!same<T, int>, int>::type = 0> int pick(T) { return 2; }

template <class D> struct Counted { int call() { return static_cast<D *>(this)->own(); } };
struct Leaf : Counted<Leaf> { int own() { return 11; } };
template <class A, class B> struct Both { A a; B b; Both(A a, const B &b) : a(a), b(b) {} };
template <class T> struct One { T item; };
template <class T> One(T) -> One<T>;
template <class T> void destroy(T *object) { object->~T(); }

constexpr int square(int n) { return n * n; }
template <class T, T (*Step)(T)> T twice_over(T value) { return Step(Step(value)); }
template <int *Counter> int tick() { return ++*Counter; }
int ticks;
template <class T> struct Sink { int put(const T &) { return 1; } int put(T &&) { return 2; } };

int main() {
    CHECK(sizeof(Buffer<>) == 32 && sizeof(Buffer<char>) == 2 && sizeof(Buffer<char, (3 > 2)>) == 1);
    CHECK(Kind<int>::value == 0 && Kind<int *>::value == 1 && Kind<const int *>::value == 2);
    CHECK(Kind<int[3]>::value == 3 && Kind<int(char)>::value == 4 && Kind<Buffer<>>::value == 5);
    CHECK(Kind<int Leaf::*>::value == 6 && Kind<char>().get() == 70 && Kind<short *>().get() == 2);
    CHECK(Factorial<10>::value == 3628800 && half<double> == 0.5 && half<int> == 0 && sum_to<60> == 1830);
    CHECK(Constant<'a'>::value == 'a' && sizeof(Constant<'a'>::value) == 1);

    List<int> numbers;
    List<char> letters = numbers;
    List<int>::Cursor cursor = {6};
    double *none = numbers;
    CHECK(List<int>::made == 1 && List<char>::made == 10 && cursor.get() == 6 && !none);
    CHECK(numbers.as(0.5) == 4.5 && numbers.times<2>() == 2 && through(numbers) == 4);
    CHECK(peek(letters) && letters + 1 == 2 && numbers.name() == 0);
    Tree tree;
    Chain<int> chain = {};
    CHECK(peek(tree.children) && !chain.next);
    CHECK(Plain().twice(2) == 4 && Plain().twice('a') == 'x' && Plain::size<short>() == 2);

    int n = 1, three[3];
    const int fixed = 2;
    CHECK(order(n) == 0 && order(&n) == 1 && order(&fixed) == 2 && order(&numbers) == 3);
    CHECK(order(1.0) == 4 && order(1L) == 5 && order<>(1) == 0 && order(nullptr) == 0);
    CHECK(length(three) == 3 && length("four") == 5);
    CHECK(category(n) == 1 && category(fixed) == 2 && category(1) == 3);
    int (*pointer)(double) = convert<int>;
    CHECK(convert<int>(2.5) == 2 && pointer(3.5) == 3 && apply(negate, 2) == -2 && apply(negate<int>, 1) == -1);
    Holder<List> holder;
    CHECK(holds(holder.held) == 2 && element(Heir()) == 2);

    CHECK(measure(Sized(), 0) == 9 && measure(1, 0) == -1);
    CHECK(HasType<Sized>::value && !HasType<int>::value && !HasType<Leaf>::value);
    CHECK(width('a') == 1 && width(1) == 2 && pick(1) == 1 && pick(1.0) == 2);
    CHECK(Leaf().call() == 11);
    Both both(1, 2.5);
    One one{'a'};
    CHECK(both.b == 2.5 && Both('a', 1).a == 'a' && sizeof one == 1);
    numbers = numbers;
    CHECK((twice_over<int, square>(2) == 16) && tick<&ticks>() == 1 && Constant<square(3)>::value == 9);
    CHECK(Kind<decltype(&square)>::value == 1 && Kind<decltype(&Leaf::own)>::value == 6);
    int *const held = &n;
    CHECK(Sink<const int *>().put(held) > 0 && Sink<long>().put(fixed) == 2);
    destroy(&n);
    destroy(&both);
}
