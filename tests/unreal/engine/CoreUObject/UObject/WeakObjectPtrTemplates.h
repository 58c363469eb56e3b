// Evidence: most of the plugins.
#pragma once

#include "CoreMinimal.h"

namespace StandIn
{
int32 SerialOf(const UObject* Object);
/** Null once the object is garbage. */
UObject* Resolve(int32 Serial);
}

template <typename T>
class TWeakObjectPtr
{
public:
	TWeakObjectPtr(std::nullptr_t = nullptr) {}
	template <typename U>
		requires std::is_convertible_v<U*, T*>
	TWeakObjectPtr(U* Object)
		: Serial(StandIn::SerialOf(Object))
	{
	}

	T* Get() const { return reinterpret_cast<T*>(StandIn::Resolve(Serial)); }
	bool IsValid() const { return Get() != nullptr; }
	void Reset() { Serial = 0; }
	T* operator->() const
	{
		StandIn::Require(IsValid(), "a stale weak pointer was used");
		return Get();
	}
	bool operator==(const TWeakObjectPtr& Other) const { return Get() == Other.Get(); }

private:
	int32 Serial = 0;
};
