#pragma provides bool_constant void_t enable_if_t conditional_t decay_t is_same_v
#pragma provides remove_reference_t remove_const_t remove_cv remove_cv_t remove_volatile
#pragma provides remove_pointer remove_pointer_t remove_extent remove_extent_t remove_all_extents
#pragma provides add_const add_const_t add_pointer add_pointer_t add_lvalue_reference
#pragma provides add_rvalue_reference make_signed make_signed_t make_unsigned make_unsigned_t
#pragma provides common_type common_type_t underlying_type underlying_type_t rank extent
#pragma provides is_void is_void_v is_null_pointer is_integral is_integral_v is_floating_point
#pragma provides is_floating_point_v is_arithmetic is_arithmetic_v is_fundamental is_fundamental_v
#pragma provides is_signed is_signed_v is_unsigned is_unsigned_v is_const is_const_v is_pointer
#pragma provides is_pointer_v is_array is_array_v is_reference is_reference_v is_lvalue_reference
#pragma provides is_lvalue_reference_v is_rvalue_reference is_rvalue_reference_v is_function
#pragma provides is_function_v is_class is_class_v is_union is_union_v is_enum is_enum_v is_scalar
#pragma provides is_scalar_v is_object is_object_v is_empty is_empty_v is_polymorphic
#pragma provides is_polymorphic_v is_abstract is_abstract_v is_trivially_copyable
#pragma provides is_trivially_copyable_v is_trivially_destructible is_trivially_destructible_v
#pragma provides is_base_of is_base_of_v is_convertible is_convertible_v is_constructible
#pragma provides is_constructible_v is_default_constructible is_default_constructible_v
#pragma provides is_copy_constructible is_copy_constructible_v is_move_constructible
#pragma provides is_move_constructible_v is_assignable is_assignable_v is_copy_assignable
#pragma provides is_copy_assignable_v is_move_assignable is_move_assignable_v
#pragma provides conjunction disjunction negation
#pragma once
#include <std/core.h>

template <bool Value> using bool_constant = integral_constant<bool, Value>;
template <class... Types> struct __all_valid { typedef void type; };
template <class... Types> using void_t = typename __all_valid<Types...>::type;
template <bool Holds, class T = void> using enable_if_t = typename enable_if<Holds, T>::type;
template <bool Holds, class Then, class Else>
using conditional_t = typename conditional<Holds, Then, Else>::type;

/* Types made from others. `volatile` is no part of a type here. */

template <class T> struct remove_cv : remove_const<T> {};
template <class T> struct remove_volatile { typedef T type; };
template <class T> struct remove_pointer { typedef T type; };
template <class T> struct remove_pointer<T *> { typedef T type; };
template <class T> struct remove_pointer<T *const> { typedef T type; };
template <class T> struct remove_extent { typedef T type; };
template <class T> struct remove_extent<T[]> { typedef T type; };
template <class T, size_t Count> struct remove_extent<T[Count]> { typedef T type; };
template <class T> struct remove_all_extents { typedef T type; };
template <class T, size_t Count> struct remove_all_extents<T[Count]> : remove_all_extents<T> {};
template <class T> struct add_const { typedef const T type; };
template <class T> struct add_pointer { typedef typename remove_reference<T>::type *type; };
template <class T> struct add_lvalue_reference { typedef T &type; };
template <class T> struct add_rvalue_reference { typedef T &&type; };

template <class T> struct make_signed { typedef T type; };
template <class T> struct make_unsigned { typedef T type; };
#define __SIGN_PAIR(integer) \
    template <> struct make_signed<unsigned integer> { typedef signed integer type; }; \
    template <> struct make_unsigned<signed integer> { typedef unsigned integer type; };
__SIGN_PAIR(char) __SIGN_PAIR(short) __SIGN_PAIR(int) __SIGN_PAIR(long) __SIGN_PAIR(long long)
template <> struct make_signed<char> { typedef signed char type; };
template <> struct make_unsigned<char> { typedef unsigned char type; };

template <class T> struct underlying_type { typedef decltype(__enum_as_integer(T)) type; };

template <class... Types> struct common_type;
template <class T> struct common_type<T> : decay<T> {};
template <class A, class B>
struct common_type<A, B> : decay<decltype(true ? std::declval<A>() : std::declval<B>())> {};
template <class A, class B, class C, class... Rest>
struct common_type<A, B, C, Rest...>
    : common_type<typename common_type<A, B>::type, C, Rest...> {};
template <class... Types> using common_type_t = typename common_type<Types...>::type;

#define __SHORT_FORM(name) template <class T> using name##_t = typename name<T>::type;
__SHORT_FORM(decay) __SHORT_FORM(remove_reference) __SHORT_FORM(remove_const)
__SHORT_FORM(remove_cv) __SHORT_FORM(remove_pointer) __SHORT_FORM(remove_extent)
__SHORT_FORM(add_const) __SHORT_FORM(add_pointer) __SHORT_FORM(make_signed)
__SHORT_FORM(make_unsigned) __SHORT_FORM(underlying_type)

/* Questions about one type. */

#define __VALUE_FORM(name) template <class T> constexpr bool name##_v = name<T>::value;
#define __QUESTION(name, ...) \
    template <class T> struct name : integral_constant<bool, (__VA_ARGS__)> {}; \
    __VALUE_FORM(name)

template <class T> struct is_const : false_type {};
template <class T> struct is_const<const T> : true_type {};
template <class T> struct is_lvalue_reference : false_type {};
template <class T> struct is_lvalue_reference<T &> : true_type {};
template <class T> struct is_rvalue_reference : false_type {};
template <class T> struct is_rvalue_reference<T &&> : true_type {};
template <class T> struct is_function : false_type {};
template <class Result, class... Args> struct is_function<Result(Args...)> : true_type {};
__VALUE_FORM(is_const) __VALUE_FORM(is_lvalue_reference) __VALUE_FORM(is_rvalue_reference)
__VALUE_FORM(is_function)

__QUESTION(is_void, is_same<const T, const void>::value)
__QUESTION(is_null_pointer, is_same<const T, const nullptr_t>::value)
__QUESTION(is_integral, __is_integral(T))
__QUESTION(is_floating_point, __is_floating_point(T))
__QUESTION(is_arithmetic, __is_integral(T) || __is_floating_point(T))
__QUESTION(is_fundamental,
           is_arithmetic<T>::value || is_void<T>::value || is_null_pointer<T>::value)
__QUESTION(is_signed, __is_signed(T))
__QUESTION(is_unsigned, __is_integral(T) && !__is_signed(T))
__QUESTION(is_pointer, !is_same<T, typename remove_pointer<T>::type>::value)
__QUESTION(is_array, !is_same<T, typename remove_extent<T>::type>::value)
__QUESTION(is_reference, !is_same<T, typename remove_reference<T>::type>::value)
__QUESTION(is_class, __is_class(T))
__QUESTION(is_union, __is_union(T))
__QUESTION(is_enum, __is_enum(T))
__QUESTION(is_scalar, is_arithmetic<T>::value || __is_enum(T) || is_pointer<T>::value)
__QUESTION(is_object, !is_function<T>::value && !is_reference<T>::value && !is_void<T>::value)
__QUESTION(is_empty, __is_empty(T))
__QUESTION(is_polymorphic, __is_polymorphic(T))
__QUESTION(is_abstract, __is_abstract(T))
__QUESTION(is_trivially_copyable, __is_trivially_copyable(T))
__QUESTION(is_trivially_destructible, __has_trivial_destructor(T))

template <class T> struct rank : integral_constant<size_t, 0> {};
template <class T, size_t Count>
struct rank<T[Count]> : integral_constant<size_t, rank<T>::value + 1> {};
template <class T, unsigned Depth = 0> struct extent : integral_constant<size_t, 0> {};
template <class T, size_t Count, unsigned Depth>
struct extent<T[Count], Depth>
    : integral_constant<size_t, Depth == 0 ? Count : extent<T, Depth - 1>::value> {};

/* Questions about several. Those on what compiles try it, with an overload to fall back on. */

template <class Base, class Derived>
struct is_base_of : integral_constant<bool, __is_base_of(Base, Derived)> {};

template <class From, class To, class = __if_converts<From, To>> true_type __try_converting(int);
template <class From, class To> false_type __try_converting(long);
template <class From, class To> struct is_convertible : decltype(__try_converting<From, To>(0)) {};

template <class Void, class T, class... Args> struct __can_make : false_type {};
template <class T, class... Args>
struct __can_make<void_t<__if_makes<T, Args...>>, T, Args...> : true_type {};
template <class T, class... Args> struct is_constructible : __can_make<void, T, Args...> {};

template <class To, class From, class = decltype(std::declval<To>() = std::declval<From>())>
true_type __try_assigning(int);
template <class To, class From> false_type __try_assigning(long);
template <class To, class From> struct is_assignable : decltype(__try_assigning<To, From>(0)) {};

template <class A, class B> constexpr bool is_same_v = is_same<A, B>::value;
template <class A, class B> constexpr bool is_base_of_v = is_base_of<A, B>::value;
template <class A, class B> constexpr bool is_convertible_v = is_convertible<A, B>::value;
template <class A, class B> constexpr bool is_assignable_v = is_assignable<A, B>::value;
template <class T, class... Args>
constexpr bool is_constructible_v = is_constructible<T, Args...>::value;

__QUESTION(is_default_constructible, is_constructible<T>::value)
__QUESTION(is_copy_constructible, is_constructible<T, const T &>::value)
__QUESTION(is_move_constructible, is_constructible<T, T &&>::value)
__QUESTION(is_copy_assignable, is_assignable<T &, const T &>::value)
__QUESTION(is_move_assignable, is_assignable<T &, T &&>::value)

template <class T> struct negation : integral_constant<bool, !T::value> {};
template <class... Tests> struct conjunction : true_type {};
template <class First, class... Rest>
struct conjunction<First, Rest...>
    : conditional<First::value, conjunction<Rest...>, false_type>::type {};
template <class... Tests> struct disjunction : false_type {};
template <class First, class... Rest>
struct disjunction<First, Rest...>
    : conditional<First::value, true_type, disjunction<Rest...>>::type {};
