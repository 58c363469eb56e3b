#include "Level/MingleLifetime.h"

#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "Hash/CityHash.h"

bool Mingle::WorldGoesOn(EEndPlayReason::Type Reason)
{
	return Reason == EEndPlayReason::Destroyed || Reason == EEndPlayReason::RemovedFromWorld;
}

void Mingle::DestroyAll(TArray<TWeakObjectPtr<AActor>>& Actors)
{
	const TArray<TWeakObjectPtr<AActor>> Doomed = MoveTemp(Actors);
	Actors.Reset();
	for (const TWeakObjectPtr<AActor>& Actor : Doomed)
	{
		if (Actor.IsValid())
		{
			Actor->Destroy();
		}
	}
}

TArray<AActor*> Mingle::StillInPlay(const TArray<TWeakObjectPtr<AActor>>& Actors)
{
	TArray<AActor*> Present;
	for (const TWeakObjectPtr<AActor>& Actor : Actors)
	{
		if (Actor.IsValid())
		{
			Present.Add(Actor.Get());
		}
	}
	return Present;
}

FString Mingle::LastingNameOf(const AActor& Actor, const FString& SaveName)
{
	if (!SaveName.IsEmpty())
	{
		return SaveName;
	}
	// World Partition keeps an actor in the package of a cell, whose name changes with the grid and the engine. The
	// part after the colon is unique in the whole map, so the map's own path can take the cell's place.
	const FString Path = Actor.GetPathName();
	const bool bInCell = Path.Contains(TEXT("/_Generated_/")) || Path.StartsWith(TEXT("/Memory/"));
	const int32 Colon = bInCell ? Path.Find(TEXT(":")) : INDEX_NONE;
	return UWorld::RemovePIEPrefix(
		Colon == INDEX_NONE ? Path : Actor.GetWorld()->GetPathName() + Path.RightChop(Colon));
}

uint64 Mingle::TagOf(const AActor& Actor, const FString& SaveName)
{
	return HashOfText(LastingNameOf(Actor, SaveName));
}

uint64 Mingle::HashOfText(const FString& Text)
{
	// UTF-8, because TCHAR is not the same everywhere that a save game may go.
	const FTCHARToUTF8 Utf8(*Text);
	return CityHash64(reinterpret_cast<const char*>(Utf8.Get()), static_cast<uint32>(Utf8.Length()));
}
