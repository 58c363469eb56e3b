// Evidence: each member is used in this form by several of the plugins.
#pragma once

#include "Containers/Array.h"

/** Flat, so that adding moves the values, as in the engine. */
template <typename KeyType, typename ValueType>
class TMap
{
	struct FPair
	{
		KeyType Key;
		ValueType Value;
	};

	struct FIterator
	{
		TArray<FPair>& Pairs;
		int32 Index = 0;
		explicit operator bool() const { return Index < Pairs.Num(); }
		void operator++() { ++Index; }
		const KeyType& Key() const { return Pairs[Index].Key; }
		ValueType& Value() const { return Pairs[Index].Value; }
		void RemoveCurrent() { Pairs.RemoveAt(Index--, 1); }
	};

public:
	void Add(const KeyType& Key, const ValueType& Value)
	{
		Remove(Key);
		Pairs.Add({Key, Value});
		std::rotate(
			Pairs.GetData() + PlaceOf(Key, Pairs.Num() - 1), &Pairs[Pairs.Num() - 1], Pairs.GetData() + Pairs.Num());
	}
	void Remove(const KeyType& Key)
	{
		if (Find(Key))
		{
			Pairs.RemoveAt(PlaceOf(Key, Pairs.Num()), 1);
		}
	}
	bool RemoveAndCopyValue(const KeyType& Key, ValueType& OutValue)
	{
		const bool bFound = Find(Key) != nullptr;
		OutValue = bFound ? *Find(Key) : OutValue;
		Remove(Key);
		return bFound;
	}
	bool IsEmpty() const { return Pairs.IsEmpty(); }
	void Reset() { Pairs.Reset(); }

	const ValueType* Find(const KeyType& Key) const
	{
		const int32 Index = PlaceOf(Key, Pairs.Num());
		return Index < Pairs.Num() && Pairs[Index].Key == Key ? &Pairs[Index].Value : nullptr;
	}
	ValueType FindRef(const KeyType& Key) const { return Find(Key) ? *Find(Key) : ValueType(); }
	ValueType& FindChecked(const KeyType& Key)
	{
		StandIn::Require(Find(Key), "a map lacks a key that was said to be there");
		return *const_cast<ValueType*>(Find(Key));
	}

	FIterator CreateIterator() { return {Pairs}; }
	auto begin() { return Pairs.begin(); }
	auto end() { return Pairs.end(); }

private:
	int32 PlaceOf(const KeyType& Key, int32 Count) const
	{
		const FPair* First = Pairs.GetData();
		return static_cast<int32>(
			std::partition_point(First, First + Count, [&Key](const FPair& Pair) { return Pair.Key < Key; }) - First);
	}

	TArray<FPair> Pairs;
};
