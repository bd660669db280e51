template <class T> class initializer_list {
    const T *items;
    __size_t count;

  public:
    initializer_list() : items(0), count(0) {}
    const T *begin() const { return items; }
    const T *end() const { return items + count; }
};
