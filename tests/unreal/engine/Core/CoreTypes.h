// Evidence: TEnumAsByte::GetValue in ALS; each of the rest is used in this form by most of the plugins.
#pragma once

#include "../Standard.h"

using int8 = signed char;
using uint8 = unsigned char;
using int16 = short;
using uint16 = unsigned short;
using int32 = int;
using uint32 = unsigned int;
// Not int64_t, which is long on Linux: the engine's are distinct types from the C header's.
using int64 = long long;
using uint64 = unsigned long long;
using ANSICHAR = char;
using TCHAR = char16_t;

enum
{
	INDEX_NONE = -1
};

#define TEXT(Text) u##Text
#ifdef _WIN32
#define DLLEXPORT __declspec(dllexport)
#else
#define DLLEXPORT __attribute__((visibility("default")))
#endif
#define THIRD_PARTY_INCLUDES_START
#define THIRD_PARTY_INCLUDES_END

// Macros of the engine and of Windows, which break any other use of these names.
#define STAND_IN_RESERVED static_assert(false, "the engine or the platform defines this name as a macro")
#define check(...) STAND_IN_RESERVED
#define verify(...) STAND_IN_RESERVED
#define ensure(...) STAND_IN_RESERVED
#define PI STAND_IN_RESERVED
#define near STAND_IN_RESERVED
#define far STAND_IN_RESERVED

namespace StandIn
{
/** Where the engine would assert, and close the editor. */
inline void Require(bool bHolds, const char* What)
{
	if (!bHolds)
	{
		std::fprintf(stderr, "the engine would crash: %s\n", What);
		std::abort();
	}
}
}

template <typename T>
std::remove_reference_t<T>&& MoveTemp(T&& Value)
{
	static_assert(std::is_lvalue_reference_v<T> && !std::is_const_v<std::remove_reference_t<T>>);
	return std::move(Value);
}

template <typename Signature>
using TFunction = std::function<Signature>;

template <typename T>
class TGuardValue
{
public:
	TGuardValue(T& InGuarded, const T& Value)
		: Guarded(InGuarded)
		, Old(std::exchange(InGuarded, Value))
	{
	}
	~TGuardValue() { Guarded = Old; }

private:
	T& Guarded;
	T Old;
};

template <typename T>
class TEnumAsByte
{
public:
	TEnumAsByte(T InValue)
		: Value(InValue)
	{
	}

	T GetValue() const { return Value; }

private:
	T Value;
};

struct FMemory
{
	static int32 Memcmp(const void* A, const void* B, size_t Count) { return std::memcmp(A, B, Count); }
};
