/* It may be included again, after NDEBUG has changed. */
void __assertion_failed(const char *test, const char *file, int line);
#undef assert
#ifdef NDEBUG
#define assert(test) ((void)0)
#else
#define assert(test) ((test) ? (void)0 : __assertion_failed(#test, __FILE__, __LINE__))
#endif
