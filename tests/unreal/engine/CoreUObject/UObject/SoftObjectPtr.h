// Evidence: ALS, Flow; TSoftClassPtr in Dlg; public game code for TryLoad.
#pragma once

#include "CoreMinimal.h"

namespace StandIn
{
/** Null unless the asset is loaded. */
UObject* FindAsset(const FString& Path);
}

struct FSoftObjectPath
{
	FSoftObjectPath() = default;
	explicit FSoftObjectPath(const FString& Path)
		: StandIn(Path)
	{
	}
	/** Only the cooker may wait for an asset. */
	UObject* TryLoad() const;
	bool operator==(const FSoftObjectPath& Other) const = default;

	FString StandIn;
};

/** It has no LoadSynchronous, because a sound must never be loaded that way. */
template <typename T>
class TSoftObjectPtr
{
public:
	TSoftObjectPtr() = default;
	explicit TSoftObjectPtr(FSoftObjectPath Path)
		: StandIn(Path)
	{
	}

	T* Get() const { return static_cast<T*>(::StandIn::FindAsset(ToString())); }
	bool IsNull() const { return ToString().IsEmpty(); }
	FString ToString() const { return StandIn.StandIn; }
	const FSoftObjectPath& ToSoftObjectPath() const { return StandIn; }
	bool operator==(const TSoftObjectPtr& Other) const = default;

	FSoftObjectPath StandIn;
};

template <typename T>
class TSoftClassPtr
{
public:
	TSoftClassPtr(UClass* InClass = nullptr)
		: Class(InClass)
	{
	}
	UClass* LoadSynchronous() const { return Class; }

private:
	UClass* Class;
};
