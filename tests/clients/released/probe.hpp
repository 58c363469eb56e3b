// The start of the probe program in layout.rs. Each macro prints one line about one name.
#include <mingle.h>

#include <stdio.h>

/// A text that spells out `T`, with its aliases resolved.
template <class T>
const char* Spelling() {
#ifdef _MSC_VER
    return __FUNCSIG__;
#else
    return __PRETTY_FUNCTION__;
#endif
}

#define FIELD(Type, field)                                                                         \
    printf(#Type "." #field " at %zu, of %zu bytes, is %s\n", offsetof(Type, field),               \
           sizeof(Type::field), Spelling<decltype(Type::field)>())
#define ALIAS(Type) printf(#Type " is %s\n", Spelling<Type>())
#define FUNCTION(name) printf(#name " is %s\n", Spelling<decltype(name)>())
#define CONSTANT(name) printf(#name " is %llu\n", static_cast<unsigned long long>(name))
