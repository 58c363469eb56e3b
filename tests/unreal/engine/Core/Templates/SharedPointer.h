// Evidence: most of the plugins.
#pragma once

#include "CoreTypes.h"

template <typename T>
class TSharedPtr
{
public:
	TSharedPtr(std::nullptr_t = nullptr) {}
	explicit TSharedPtr(std::shared_ptr<T> Shared)
		: StandIn(std::move(Shared))
	{
	}
	template <typename Derived>
	TSharedPtr(const TSharedPtr<Derived>& Other)
		: StandIn(Other.StandIn)
	{
	}

	bool IsValid() const { return StandIn != nullptr; }
	void Reset() { StandIn.reset(); }
	T* Get() const { return StandIn.get(); }
	T* operator->() const
	{
		::StandIn::Require(IsValid(), "a null shared pointer was used");
		return Get();
	}

	std::shared_ptr<T> StandIn;
};

template <typename T, typename... Types>
TSharedPtr<T> MakeShared(Types&&... Arguments)
{
	return TSharedPtr<T>(std::make_shared<T>(std::forward<Types>(Arguments)...));
}
