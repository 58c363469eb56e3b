// Evidence: ALS, Flow, Cesium.
#pragma once

#include "CoreMinimal.h"

/** As in the engine, it can be declared and read with an incomplete type, but not set. */
template <typename T>
class TObjectPtr
{
public:
	TObjectPtr(std::nullptr_t = nullptr) {}
	template <typename U>
		requires std::is_convertible_v<U*, T*>
	TObjectPtr(U* Object)
		: StandIn(Object)
	{
	}

	T* Get() const { return reinterpret_cast<T*>(StandIn); }
	operator T*() const { return Get(); }
	T* operator->() const { return Get(); }
	T& operator*() const { return *Get(); }

	UObject* StandIn = nullptr;
};
