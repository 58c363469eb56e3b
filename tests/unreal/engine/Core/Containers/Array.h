// Evidence: each member is used in this form by several of the plugins.
#pragma once

#include "CoreTypes.h"

template <typename T>
class TArray
{
	/** Like the engine's, it objects when the array is resized under a loop. */
	template <typename Element>
	struct TRange
	{
		Element* At;
		const TArray* Array;
		int32 InitialNum;
		Element& operator*() const { return *At; }
		void operator++() { ++At; }
		bool operator!=(const TRange& End) const
		{
			StandIn::Require(Array->Num() == InitialNum, "an array changed during a loop over it");
			return At != End.At;
		}
	};

public:
	TArray() = default;
	TArray(std::initializer_list<T> List)
		: Items(List)
	{
	}

	int32 Num() const { return static_cast<int32>(Items.size()); }
	bool IsEmpty() const { return Items.empty(); }
	bool IsValidIndex(int32 Index) const { return Index >= 0 && Index < Num(); }
	T* GetData() { return Items.data(); }
	const T* GetData() const { return Items.data(); }
	T& operator[](int32 Index) { return Items[Checked(Index)]; }
	const T& operator[](int32 Index) const { return Items[Checked(Index)]; }
	bool operator==(const TArray& Other) const { return Items == Other.Items; }

	int32 Add(const T& Item)
	{
		StandIn::Require(&Item < GetData() || &Item >= GetData() + Num(), "an array was given its own element");
		Items.push_back(Item);
		return Num() - 1;
	}
	int32 Add(T&& Item)
	{
		Items.push_back(std::move(Item));
		return Num() - 1;
	}
	void AddUnique(const T& Item)
	{
		if (!Contains(Item))
		{
			Add(Item);
		}
	}
	T& AddDefaulted_GetRef() { return Items.emplace_back(); }
	void Append(const T* First, int32 Count) { Items.insert(Items.end(), First, First + Count); }
	void SetNumUninitialized(int32 Count)
	{
		static_assert(std::is_trivial_v<T>);
		Items.resize(static_cast<size_t>(Count));
	}
	void Reset() { Items.clear(); }
	void RemoveAt(int32 Index, int32 Count)
	{
		StandIn::Require(Index >= 0 && Count >= 0 && Index + Count <= Num(), "a removal is out of bounds");
		Items.erase(Items.begin() + Index, Items.begin() + Index + Count);
	}
	int32 Remove(const T& Item)
	{
		return RemoveAll([&Item](const T& Each) { return Each == Item; });
	}
	template <typename Predicate>
	int32 RemoveAll(const Predicate& Test)
	{
		return static_cast<int32>(std::erase_if(Items, Test));
	}

	template <typename Other>
	bool Contains(const Other& Item) const
	{
		return ContainsByPredicate([&Item](const T& Each) { return Each == Item; });
	}
	int32 IndexOfByKey(const T& Item) const
	{
		const T* Found = FindByPredicate([&Item](const T& Each) { return Each == Item; });
		return Found ? static_cast<int32>(Found - GetData()) : INDEX_NONE;
	}
	template <typename Predicate>
	bool ContainsByPredicate(Predicate Test) const
	{
		return FindByPredicate(Test) != nullptr;
	}
	template <typename Predicate>
	const T* FindByPredicate(Predicate Test) const
	{
		const auto Found = std::find_if(Items.begin(), Items.end(), Test);
		return Found == Items.end() ? nullptr : &*Found;
	}
	template <typename Predicate>
	T* FindByPredicate(Predicate Test)
	{
		return const_cast<T*>(std::as_const(*this).FindByPredicate(Test));
	}
	template <typename Predicate>
	TArray FilterByPredicate(Predicate Test) const
	{
		TArray Kept;
		std::copy_if(Items.begin(), Items.end(), std::back_inserter(Kept.Items), Test);
		return Kept;
	}
	template <typename Predicate>
	void Sort(const Predicate& Less)
	{
		static_assert(!std::is_pointer_v<T>, "the engine would hand the predicate what the pointers point to");
		std::sort(Items.begin(), Items.end(), Less);
	}

	TRange<T> begin() { return {GetData(), this, Num()}; }
	TRange<T> end() { return {GetData() + Num(), this, Num()}; }
	TRange<const T> begin() const { return {GetData(), this, Num()}; }
	TRange<const T> end() const { return {GetData() + Num(), this, Num()}; }

private:
	size_t Checked(int32 Index) const
	{
		StandIn::Require(IsValidIndex(Index), "an array's index is out of bounds");
		return static_cast<size_t>(Index);
	}

	std::vector<T> Items;
};
