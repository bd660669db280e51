template <class T> T larger(T a, T b);
template <class T> void exchange(T &a, T &b) { T kept = a; a = b; b = kept; }

template <class T> class List;
template <class T> class Node {
    T value;
    Node<T> *next;
    friend class List<T>;
public:
    Node(T v, Node *n) : value(v), next(n) {}
};

template <class T> class List {
    Node<T> *first;
public:
    static int made;
    List();
    void add(T value) { first = new Node<T>(value, first); }
    T sum() const;
    friend int is_empty(List<T> &list);
};
template <class U> int List<U>::made = 0;
template <class U> List<U>::List() : first(0) { made++; }
template <class U> U List<U>::sum() const {
    U total = 0;
    for (Node<U> *node = first; node; node = node->next) total += node->value;
    return total;
}
template <class T> int is_empty(List<T> &list) { return !list.first; }
template <class T, int N> struct Row { T cells[N]; int length() { return N; } };

int main() {
    List<int> whole, other;
    List<double> halves;
    whole.add(2), whole.add(3), halves.add(0.5);
    CHECK(whole.sum() == 5 && halves.sum() == 0.5 && List<int>::made == 2 && is_empty(other));
    long a = 1, b = 70000L;
    exchange(a, b);
    Row<Row<char, 2>, 3> rows;
    CHECK(larger(a, b) == 70000L && larger('a', 'b') == 'b' && sizeof rows == 6 && rows.length() == 3);
    return 0;
}

template <class T> T larger(T a, T b) { return a > b ? a : b; }
