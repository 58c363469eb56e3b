// Evidence: Tempo.
#pragma once

#include "Templates/SharedPointer.h"

/** Owns a type that need be complete only where it is made. */
template <typename T>
class TPimplPtr : private TSharedPtr<T>
{
public:
	TPimplPtr() = default;
	explicit TPimplPtr(const TSharedPtr<T>& Made)
		: TSharedPtr<T>(Made)
	{
	}
	TPimplPtr(TPimplPtr&&) = default;
	TPimplPtr& operator=(TPimplPtr&&) = default;

	using TSharedPtr<T>::Get;
	using TSharedPtr<T>::IsValid;
	using TSharedPtr<T>::Reset;
	using TSharedPtr<T>::operator->;
};

template <typename T, typename... Types>
TPimplPtr<T> MakePimpl(Types&&... Arguments)
{
	return TPimplPtr<T>(MakeShared<T>(std::forward<Types>(Arguments)...));
}
