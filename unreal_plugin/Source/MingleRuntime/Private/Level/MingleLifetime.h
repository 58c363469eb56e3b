#pragma once

#include "CoreMinimal.h"
#include "Engine/EngineTypes.h"
#include "UObject/WeakObjectPtrTemplates.h"

class AActor;

/** How actors come and go, and are known again. */
namespace Mingle
{
/** Whether an actor leaves a world that plays on. If not, there is nobody left to tell. */
bool WorldGoesOn(EEndPlayReason::Type Reason);

void DestroyAll(TArray<TWeakObjectPtr<AActor>>& Actors);

TArray<AActor*> StillInPlay(const TArray<TWeakObjectPtr<AActor>>& Actors);

/** What an actor is called from one run of the game to the next: SaveName, or else its path. */
FString LastingNameOf(const AActor& Actor, const FString& SaveName);

/** That name, as the number that the library keeps in snapshots. */
uint64 TagOf(const AActor& Actor, const FString& SaveName);

/** It is the same on every platform. */
uint64 HashOfText(const FString& Text);
}
